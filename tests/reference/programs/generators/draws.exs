bounds = List.flatten(List.duplicate([1, 2, 3, 10, 16, 1000, 2 ** 30 + 1, 2 ** 30, 2 ** 31 - 1], 80))
IO.puts("# Elixir #{System.version()}, OTP #{System.otp_release()}")
keys = if Version.match?(System.version(), "< 1.15.0"), do: "falling", else: "rising"

for seed <- [0, 42, -7, 2 ** 31 - 1, -(2 ** 31), 2 ** 40 + 1],
    {name, given} <- [erlang: seed, "erlang-triple": {seed, seed, seed}, "erlang-padded": {seed, 0, 0}] do
  show = fn member, kind, draw ->
    :rand.seed(:exsss, given)
    IO.puts(Enum.join(["#{name}-#{member}", seed, kind | draw.()], " "))
  end

  show.("shuffle", "ints", fn -> Enum.take(for(n <- bounds, do: :rand.uniform(n) - 1), -9) end)
  show.("shuffle", "doubles", fn -> for _ <- 1..3, do: :rand.uniform() end)
  show.("scaled", "ints", fn -> Enum.take(for(n <- bounds, do: trunc(:rand.uniform() * n)), -9) end)
  show.("shuffle+shuffle-by-#{keys}-keys", "order", fn -> Enum.shuffle(0..11) end)
end
