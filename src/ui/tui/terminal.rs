//! Takes over the terminal, and gives it back on every way out: return, panic, signal or hang-up.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Asks for arrow keys when the wheel turns.
const WHEEL_AS_ARROWS: &str = "\x1b[?1007h";
const WHEEL_AS_BEFORE: &str = "\x1b[?1007l";

pub(super) struct Terminal {
    /// ratatui's own drop prints to a terminal that may be gone, and aborts if it is.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// Holds any signal until the first frame is drawn, which need not wait for a thread to start.
    #[cfg(unix)]
    watch: Option<super::watch::Watch>,
}

impl Terminal {
    pub(super) fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));

        let backend = CrosstermBackend::new(BufWriter::with_capacity(64 << 10, io::stdout()));
        let terminal = Self {
            screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?),
            #[cfg(unix)]
            watch: Some(super::watch::Watch::new()?),
        };
        take_over()?;
        // crossterm starts to hear resizes only when first asked for an event, which must be before the first frame.
        crossterm::event::poll(std::time::Duration::ZERO)?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // Held for the whole frame, so that a signal never gives the shell half of one.
        let _screen = io::stdout().lock();
        self.screen.draw(draw)?;
        #[cfg(unix)]
        if let Some(watch) = self.watch.take() {
            watch.start(end)?;
        }
        Ok(())
    }

    /// Forgets what is on the screen, so that the next frame is drawn whole.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        self.screen.swap_buffers();
        queue!(self.screen.backend_mut(), Clear(ClearType::All))
    }

    /// Ctrl-Z. Returns after `fg`.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            self.screen.backend_mut().flush()?;
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            take_over()?;
        }
        self.repaint()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    queue!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), Print(WHEEL_AS_ARROWS))?;
    // An old console has no bracketed paste, and plays well enough without.
    let _ = queue!(io::stdout(), EnableBracketedPaste);
    io::stdout().flush()
}

/// Does nothing the second time. Failures are ignored: the terminal may no longer exist.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            Print(WHEEL_AS_BEFORE),
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Every turn is saved already, so nothing is lost.
#[cfg(unix)]
fn end(signal: i32) {
    let _screen = io::stdout().lock();
    give_back();
    crate::store::sync_open_run();
    std::process::exit(128 + signal);
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Nothing that a player does can make the game panic, so this test runs itself in a terminal and does.
    #[test]
    fn a_panic_gives_the_shell_back_before_it_is_reported() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            let _terminal = super::Terminal::enter().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_shell_back"]);
        command.env("PANIC_ON_SCREEN", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        std::io::Read::read_to_string(&mut pair.master.try_clone_reader().unwrap(), &mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let steps = ["\x1b[?1049h", "\x1b[?2004l", "\x1b[?1049l", "\x1b[?25h", "on purpose\r\n"];
        assert!(steps.map(|step| output.find(step).unwrap()).is_sorted(), "{output:?}");
    }
}
