"""Starts Tumblewell, in a desktop window or in the page."""

from game.launch import main

if __name__ == "__main__":
    main()
