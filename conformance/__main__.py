from conformance.commands.main import main

main()
