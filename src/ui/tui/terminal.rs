//! Takes over the terminal, and gives it back on every way out: return, panic, signal or hang-up.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::OnceLock;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Has the terminal remember mode 1007, and then sets it, which asks for arrow keys when the wheel turns.
const WHEEL_AS_ARROWS: &str = "\x1b[?1007s\x1b[?1007h";
/// Puts back what was remembered. The mode is never reset, because many terminals start with it set.
const WHEEL_AS_BEFORE: &str = "\x1b[?1007r";

#[cfg(windows)]
type Output = super::console::Console;
#[cfg(not(windows))]
type Output = io::BufWriter<io::Stdout>;

/// Nothing is sent until it is flushed.
fn output() -> Output {
    #[cfg(windows)]
    return Output::default();
    #[cfg(not(windows))]
    Output::with_capacity(64 << 10, io::stdout())
}

/// The signal that has asked the program to end.
static ENDING_SIGNAL: OnceLock<i32> = OnceLock::new();

/// A serial line, or a container's terminal, may report no rows or no columns. Nothing can be laid out on it.
pub(crate) fn has_a_size() -> bool {
    !terminal::window_size().is_ok_and(|size| size.rows == 0 || size.columns == 0)
}

pub(super) fn ending_signal() -> Option<i32> {
    ENDING_SIGNAL.get().copied()
}

pub(super) struct Terminal {
    /// ratatui's own drop prints to a terminal that may be gone, and aborts if it is.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Output>>>,
    /// Holds any signal until the first frame is drawn, which need not wait for a thread to start.
    #[cfg(unix)]
    watch: Option<super::watch::Watch>,
    #[cfg(unix)]
    job: super::job::Job,
    /// A guest has no shell to go back to, and may not have a window so large that it would fill the memory.
    is_a_guests: bool,
}

fn check_guests_window() -> io::Result<()> {
    const LARGEST: (u16, u16) = (500, 200);
    match terminal::size()? {
        (columns, rows) if columns <= LARGEST.0 && rows <= LARGEST.1 => Ok(()),
        _ => Err(io::Error::other(format!(
            "this server draws windows of up to {} by {}; make yours smaller, and log in again",
            LARGEST.0, LARGEST.1
        ))),
    }
}

impl Terminal {
    pub(super) fn enter(is_a_guests: bool) -> io::Result<Self> {
        is_a_guests.then(check_guests_window).transpose()?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));

        let backend = CrosstermBackend::new(output());
        let terminal = Self {
            screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?),
            #[cfg(unix)]
            job: super::job::Job::new()?,
            #[cfg(unix)]
            watch: Some(super::watch::Watch::new()?),
            is_a_guests,
        };
        take_over()?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.is_a_guests.then(check_guests_window).transpose()?;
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
        if !self.is_a_guests && super::job::has_a_shell() {
            return self.hand_over(super::job::Job::stop_group);
        }
        Ok(())
    }

    /// Acts on a request from outside to stop, and on being continued after a stop that could not be caught.
    pub(super) fn obey_job_control(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if !self.is_a_guests && self.job.is_asked_to_stop() {
            return self.hand_over(super::job::Job::stop);
        } else if self.job.was_continued() {
            return self.hand_over(|_| Ok(()));
        }
        Ok(())
    }

    /// Gives the terminal back, does `meanwhile`, and takes it over afresh.
    #[cfg(unix)]
    fn hand_over(&mut self, meanwhile: fn(&super::job::Job) -> io::Result<()>) -> io::Result<()> {
        self.screen.backend_mut().flush()?;
        give_back();
        meanwhile(&self.job)?;
        // `kill %1` continues a stopped job only so that it can end.
        if ending_signal().is_none() {
            take_over()?;
        }
        self.job.forget_signals();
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
    let mut screen = output();
    queue!(screen, EnterAlternateScreen, Clear(ClearType::All), Print(WHEEL_AS_ARROWS))?;
    // An old console has no bracketed paste, and plays well enough without.
    let _ = queue!(screen, EnableBracketedPaste);
    // Windows Terminal sends one arrow for a notch of the wheel, which can't be told from the key.
    #[cfg(windows)]
    let _ = queue!(screen, crossterm::event::EnableMouseCapture);
    screen.flush()
}

/// Does nothing the second time. Failures are ignored: the terminal may no longer exist.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let mut screen = output();
        #[cfg(windows)]
        let _ = execute!(screen, crossterm::event::DisableMouseCapture);
        let _ = execute!(screen, DisableBracketedPaste);
        let _ = execute!(
            screen,
            Print(WHEEL_AS_BEFORE),
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Asks the event loop to end, so that whatever is unsaved is tried once more. If it is stuck, ends without it.
#[cfg(unix)]
fn end(signal: i32) {
    const GRACE: std::time::Duration = std::time::Duration::from_secs(2);
    let _ = ENDING_SIGNAL.set(signal);
    super::watch::wake_event_loop();
    std::thread::sleep(GRACE);
    exit_for(signal);
}

/// Ends the program from any thread, with a last line. It does not wait long for a terminal that takes no output.
#[cfg(unix)]
pub(crate) fn end_with(line: String) -> ! {
    const LONGEST_WAIT: std::time::Duration = std::time::Duration::from_secs(1);
    crate::store::sync_open_run();
    let _ = std::thread::Builder::new().spawn(move || {
        let mut screen = io::stdout().lock();
        give_back();
        let _ = writeln!(screen, "\n{line}");
        std::process::exit(0)
    });
    std::thread::sleep(LONGEST_WAIT);
    std::process::exit(0)
}

pub(super) fn exit_for(signal: i32) -> ! {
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
            let _terminal = super::Terminal::enter(false).unwrap();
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
