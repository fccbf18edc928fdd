from partygames.cli import main

main()
