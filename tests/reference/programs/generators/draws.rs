use rand::prelude::*;

const BOUNDS: [usize; 9] = [1, 2, 3, 10, 16, 1000, (1 << 30) + 1, 1 << 30, (1 << 31) - 1];

fn show<T: ToString>(name: &str, seed: i64, kind: &str, draw: impl Fn(&mut StdRng) -> Vec<T>) {
    let values = draw(&mut StdRng::seed_from_u64(seed as u64));
    let words: Vec<_> = values.iter().map(T::to_string).collect();
    println!("{name} {seed} {kind} {}", words.join(" "));
}

fn ints(name: &str, seed: i64, below: impl Fn(&mut StdRng, usize) -> usize) {
    show(name, seed, "ints", |r| {
        (0..720).map(|i| below(r, BOUNDS[i % 9])).collect::<Vec<_>>().split_off(711)
    });
}

fn main() {
    println!("# rand 0.8.5");
    for seed in [0, 42, -7, (1 << 31) - 1, -(1 << 31), (1 << 40) + 1] {
        ints("rust-shuffle", seed, |r, n| r.gen_range(0..n));
        ints("rust-slice-shuffle", seed, |r, n| r.gen_range(0..n as u32) as usize);
        ints("rust-remainder", seed, |r, n| r.next_u32() as usize % n);
        ints("rust-scaled", seed, |r, n| (r.gen::<f64>() * n as f64) as usize);
        show("rust-shuffle", seed, "doubles", |r| (0..3).map(|_| r.gen::<f64>()).collect());
        show("rust-slice-shuffle", seed, "order", |r| {
            let mut order: Vec<_> = (0..12).collect();
            order.shuffle(r);
            order
        });
    }
}
