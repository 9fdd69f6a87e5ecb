"""Running a suite's arithmetic with every operation, call and assignment shown to a `Watcher`."""
