<?php
$bounds = array_merge(...array_fill(0, 80, [1, 2, 3, 10, 16, 1000, 2 ** 30 + 1, 2 ** 30, 2 ** 31 - 1]));
echo "# PHP ", PHP_VERSION, "\n";
foreach ([0, 42, -7, 2 ** 31 - 1, -2 ** 31, 2 ** 40 + 1] as $seed) {
    $show = fn($kind, $values) => print("php-shuffle $seed $kind " . implode(" ", array_map("json_encode", $values)) . "\n");
    mt_srand($seed);
    $show("ints", array_slice(array_map(fn($n) => mt_rand(0, $n - 1), $bounds), -9));
    mt_srand($seed);
    $order = range(0, 11);
    shuffle($order);
    $show("order", $order);
    $random = new Random\Randomizer(new Random\Engine\Mt19937($seed));
    $show("doubles", [$random->nextFloat(), $random->nextFloat(), $random->nextFloat()]);
}
