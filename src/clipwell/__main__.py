from clipwell.cli import main

main(prog_name="clipwell")
