//! Playing with hidden tiles: the view, and the players.
