//! What must hold of every deal and every game.
