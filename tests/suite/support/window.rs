//! The real binary in a pseudo-terminal. Tests wait on conditions.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Parser, Screen};

use super::home::{BINARY, Home};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const PAGE_UP: &str = "\x1b[5~";
/// In the form that can't be taken for the start of another key.
pub(crate) const ESCAPE: &str = "\x1b[27u";

pub(crate) struct Window {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    screen: Arc<(Mutex<Parser>, Condvar)>,
    written: Arc<Mutex<Vec<u8>>>,
}

pub(crate) fn program(home: &Home, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(home.path(""));
    command.env("MINI_ADVENTURE_HOME", home.path(""));
    command.env_remove("NO_COLOR");
    for (key, value) in
        [("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8"), ("USER", "tester"), ("TZ", "UTC0"), ("GAME", BINARY)]
    {
        command.env(key, value);
    }
    command
}

pub(crate) fn game(home: &Home, arguments: &str) -> CommandBuilder {
    program(home, BINARY, &arguments.split_whitespace().collect::<Vec<_>>())
}

pub(crate) fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

/// Waits for something that gives no notice.
#[track_caller]
pub(crate) fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub(crate) fn kill(signal: &str, process: u32) {
    let order = format!("kill -{signal} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &order]).status().unwrap().success());
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count.max(2)).unwrap()
}

impl Window {
    /// 80 by 24.
    pub(crate) fn open(command: CommandBuilder) -> Self {
        Self::open_reporting(command, size(80, 24))
    }

    /// 80 by 24, whatever size it tells the program.
    pub(crate) fn open_reporting(command: CommandBuilder, reported: PtySize) -> Self {
        let pair = native_pty_system().openpty(reported).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let screen = Arc::new((Mutex::new(Parser::new(cells(24), cells(80), 0)), Condvar::new()));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&screen));
        let written = Arc::<Mutex<Vec<u8>>>::default();
        let record = Arc::clone(&written);
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                record.lock().unwrap().extend(&bytes[..count]);
                shared.0.lock().unwrap().process(&bytes[..count]);
                shared.1.notify_all();
            }
        });
        Self { keys: pair.master.take_writer().unwrap(), master: pair.master, child, screen, written }
    }

    /// A game that has reached its prompt.
    pub(crate) fn playing(home: &Home, arguments: &str) -> Self {
        let mut window = Self::open(game(home, arguments));
        window.shows("F1 help");
        window
    }

    pub(crate) fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keys.write_all(keys.as_ref()).unwrap();
        self
    }

    /// The ending screen heeds a key only after a pause.
    pub(crate) fn press_in_a_moment(&mut self, keys: &str, then: &str) -> &mut Self {
        eventually(then, || {
            std::thread::sleep(Duration::from_secs(1));
            self.text().contains(then) || self.press(keys).text().contains(then)
        });
        self
    }

    /// Each line, with Enter after it.
    pub(crate) fn enter(&mut self, lines: &str) -> &mut Self {
        self.press(lines.lines().flat_map(|line| [line, "\r"]).collect::<String>())
    }

    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let (parser, wait) = self
            .screen
            .1
            .wait_timeout_while(self.screen.0.lock().unwrap(), PATIENCE, |parser| !holds(parser.screen()))
            .unwrap();
        let last = text(parser.screen());
        drop(parser);
        assert!(!wait.timed_out(), "gave up waiting for {what} on this screen:\n{last}");
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |screen| text(screen).contains(words))
    }

    /// Waits until the row above the status bar is exactly this.
    #[track_caller]
    pub(crate) fn prompts(&mut self, line: &str) -> &mut Self {
        let wanted = format!("Player> {line}");
        self.until(&wanted, |screen| text(screen).lines().nth_back(1) == Some(wanted.trim_end()))
    }

    /// The game's screen once its frame is whole. A frame may arrive in parts, and ends with the cursor at the prompt.
    pub(crate) fn whole_frame(&mut self) -> String {
        self.until("the end of the frame", |screen| screen.cursor_position().0 + 2 == screen.size().0.get()).text()
    }

    pub(crate) fn look<T>(&self, read: impl FnOnce(&Screen) -> T) -> T {
        read(self.screen.0.lock().unwrap().screen())
    }

    pub(crate) fn text(&self) -> String {
        self.look(text)
    }

    /// All that the program has written, escape sequences too.
    pub(crate) fn written(&self) -> String {
        String::from_utf8_lossy(&self.written.lock().unwrap()).into_owned()
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.screen.0.lock().unwrap().screen_mut().set_size(cells(rows), cells(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        kill(name, self.child.process_id().unwrap());
        self
    }

    #[track_caller]
    pub(crate) fn exit_code(&mut self) -> u32 {
        eventually("the program ends", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    /// Waits for the main screen, the cursor, no bracketed paste, and cooked mode.
    #[track_caller]
    pub(crate) fn is_given_back(&mut self) -> &mut Self {
        self.until("the shell's screen", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        let flags = || format!("{:?}", self.master.get_termios().unwrap().local_flags);
        eventually("cooked mode", || flags().contains("ICANON"));
        self
    }
}

pub(crate) fn text(screen: &Screen) -> String {
    screen.rows(0, screen.size().1.get()).map(|row| format!("{}\n", row.trim_end())).collect()
}

impl Drop for Window {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
