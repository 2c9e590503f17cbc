//! What every quest shares: a line of text goes in, a reply comes out.
//!
//! Nothing here knows a quest, or touches a terminal, a clock, a file or the environment.
//! Each folder may use only those below it:
//!
//! | Folder | Job |
//! |---|---|
//! | `play` | The rules that a quest implements, and the run that is made of them |
//! | `worldfile` | Reads the tables of a world file, and collects its faults |
//! | `prompt` | Turns words into commands |
//! | `text` | English, tones, pictures, and making outside text safe |
//! | `sort` | A sort that is compiled once |

pub(crate) mod play;
pub(crate) mod prompt;
pub(crate) mod sort;
pub(crate) mod text;
pub(crate) mod worldfile;
