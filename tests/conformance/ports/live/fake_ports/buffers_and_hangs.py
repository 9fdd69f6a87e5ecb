from protocol import hang, serve_at_the_end

serve_at_the_end(hang)
