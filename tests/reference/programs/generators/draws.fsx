open System

let bounds = List.replicate 80 [ 1; 2; 3; 10; 16; 1000; (1 <<< 30) + 1; 1 <<< 30; Int32.MaxValue ] |> List.concat
printfn "# .NET %O" Environment.Version

for seed in [ 0L; 42L; -7L; 2147483647L; -2147483648L; (1L <<< 40) + 1L ] do
    let show name kind (draw: Random -> 'a list) =
        printfn "%s %d %s %s" name seed kind (String.Join(" ", draw (Random(int seed))))

    show "dotnet-shuffle" "ints" (fun r -> bounds |> List.map (fun n -> r.Next n) |> List.skip 711)
    show "dotnet-shuffle" "doubles" (fun r -> List.init 3 (fun _ -> r.NextDouble()))
    show "dotnet-remainder" "ints" (fun r -> bounds |> List.map (fun n -> r.Next() % n) |> List.skip 711)
    show "dotnet-shuffle+shuffle-from-the-front" "order" (fun r -> List.randomShuffleWith r [ 0..11 ])
    show "dotnet-shuffle+shuffle-by-rising-keys" "order" (fun r -> List.sortBy (fun _ -> r.Next()) [ 0..11 ])
