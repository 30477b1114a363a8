"""Score sheets, from a file to games. Nothing here touches the database.

Each step takes what the one before it made, and none goes back:

    text.py, workbooks.py   a file as a grid of text
    shapes.py, columns.py   the grid as a table with a column for each player
    lines.py                the rows that are rounds, in the order of play
    ways.py                 the ways of scoring that fit their cells
    rounds.py, games.py     the games that one of those ways gives
    questions.py            which way it is, and what starts a game
    doubts.py               what is still in doubt about those games

reader.py takes these steps, and stops at the first question that has no answer yet.
"""
