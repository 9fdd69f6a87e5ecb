from protocol import crash, serve_at_the_end

serve_at_the_end(crash)
