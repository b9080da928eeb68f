//! Rating a level by how often the players win it.
