BOUNDS = [1, 2, 3, 10, 16, 1000, 2**30 + 1, 2**30, 2**31 - 1] * 80
puts "# Ruby #{RUBY_VERSION}"
[0, 42, -7, 2**31 - 1, -2**31, 2**40 + 1].each do |seed|
  show = ->(name, kind, &draw) { puts [name, seed, kind, *draw.(Random.new(seed))].join(" ") }
  show.("ruby-shuffle", "ints") { |r| BOUNDS.map { |n| r.rand(n) }.last(9) }
  show.("ruby-shuffle", "doubles") { |r| Array.new(3) { r.rand } }
  show.("ruby-shuffle", "order") { |r| (0...12).to_a.shuffle(random: r) }
  show.("ruby-scaled", "ints") { |r| BOUNDS.map { |n| (r.rand * n).floor }.last(9) }
end
