//! The full screen's output on Windows.
//!
//! Wine's console agrees to obey escape sequences, and then shows them as text. On such a console, the few that the game
//! sends are turned into calls. There is then no bold, no italics and no alternate screen.

use std::io::{self, Write};
use std::sync::LazyLock;

use crossterm::style::{Color, ResetColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::{Command, cursor, execute};

/// A sequence that is obeyed takes no room.
static OBEYS_ESCAPES: LazyLock<bool> = LazyLock::new(|| {
    let before = cursor::position().ok();
    execute!(io::stdout(), ResetColor).is_err() || cursor::position().ok() == before
});

/// It holds what is written until it is flushed, so that no sequence is cut in two.
#[derive(Default)]
pub(super) struct Console(Vec<u8>);

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let (bytes, mut output) = (std::mem::take(&mut self.0), io::stdout().lock());
        if *OBEYS_ESCAPES {
            return output.write_all(&bytes).and_then(|()| output.flush());
        }
        for (nth, part) in String::from_utf8_lossy(&bytes).split("\x1b[").enumerate() {
            let end = part.find(|c: char| c.is_ascii_alphabetic()).filter(|_| nth > 0).map_or(0, |at| at + 1);
            obey(&part[..end])?;
            output.write_all(&part.as_bytes()[end..])?;
            output.flush()?;
        }
        Ok(())
    }
}

/// `sequence` is what follows `ESC [`.
fn obey(sequence: &str) -> io::Result<()> {
    use Color::{DarkBlue, DarkCyan, DarkGreen, DarkMagenta, DarkRed, DarkYellow};
    let numbers: Vec<u16> = sequence.split([';', 'H', 'm']).map_while(|number| number.parse::<u16>().ok()).collect();
    match (sequence, sequence.chars().last(), &numbers[..]) {
        ("?25h", ..) => cursor::Show.execute_winapi(),
        ("?25l", ..) => cursor::Hide.execute_winapi(),
        ("2J", ..) => Clear(ClearType::All).execute_winapi(),
        // With wrapping, the last cell would scroll the screen.
        ("?1049h", ..) => DisableLineWrap.execute_winapi(),
        ("?1049l", ..) => EnableLineWrap.execute_winapi().and_then(|()| Clear(ClearType::All).execute_winapi()),
        (_, Some('H'), &[row @ 1..=u16::MAX, column @ 1..=u16::MAX]) => {
            // The window may just have shrunk. The next frame will fit it.
            cursor::MoveTo(column - 1, row - 1).execute_winapi().or(Ok(()))
        }
        (_, Some('m'), &[38, 5, colour @ 1..=6, ..]) => {
            let colours = [DarkRed, DarkGreen, DarkYellow, DarkBlue, DarkMagenta, DarkCyan];
            SetForegroundColor(colours[usize::from(colour) - 1]).execute_winapi()
        }
        (_, Some('m'), &[0 | 38 | 39, ..]) => ResetColor.execute_winapi(),
        _ => Ok(()),
    }
}
