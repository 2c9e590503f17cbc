//! The full screen: a stack of screens under one event loop, which blocks when there is nothing to do.

mod chooser;
mod editor;
mod ending;
mod errand;
mod frame;
mod log;
mod name;
mod page;
mod picker;
mod picture;
mod play;
mod replay;
mod scores;
mod terminal;
mod theme;
mod title;
#[cfg(unix)]
mod watch;
mod wrap;

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::Frame;
use ratatui::widgets::Paragraph;

use self::terminal::Terminal;
use self::theme::Theme;
use super::session::Session;
use crate::engine::reply::Block;
use crate::store::{Home, Recording};

/// The least that every screen can be drawn in.
const SMALLEST: (u16, u16) = (36, 10);
/// A wheel's notch arrives as this many arrow keys at once. No finger is that quick.
const NOTCH: usize = 3;
/// With no wait at all, crossterm's `/dev/tty` reader never reads.
const INSTANT: Duration = Duration::from_micros(20);
const LONGEST_BATCH: usize = 1 << 16;

pub(crate) enum Start {
    Title,
    Play(Box<Session>),
    Replay(Box<Recording>),
}

enum Next {
    Stay,
    Open(Box<dyn Screen>),
    /// In place of every screen so far.
    Switch(Box<dyn Screen>),
    Back,
    Exit,
}

impl Next {
    /// On the way out the screens are left standing, so that each can say its farewell.
    fn apply(self, screens: &mut Vec<Box<dyn Screen>>) {
        match self {
            Self::Stay | Self::Exit => {}
            Self::Open(next) => screens.push(next),
            Self::Switch(next) => *screens = vec![next],
            Self::Back => drop(screens.pop()),
        }
    }
}

trait Screen {
    fn draw(&self, frame: &mut Frame, theme: &Theme);
    fn key(&mut self, key: KeyEvent) -> Next;
    fn paste(&mut self, _text: &str) {}
    /// Negative is up.
    fn scroll(&mut self, _rows: isize) {}
    /// How long to wait for input before [`Screen::tick`].
    fn patience(&self) -> Option<Duration> {
        None
    }
    fn tick(&mut self) -> Next {
        Next::Stay
    }
    /// Called after a batch of input and before anything is drawn.
    fn commit(&mut self) {}
    /// The program is ending. Gives a line to leave in the shell.
    fn leave(&mut self) -> Option<String> {
        None
    }
}

/// Gives what to say once the shell is back.
pub(crate) fn run(home: &Home, start: Start) -> io::Result<Option<String>> {
    let mut screens: Vec<Box<dyn Screen>> = vec![match start {
        Start::Title => Box::new(title::Title::new(home)),
        Start::Play(session) => Box::new(play::Play::new(home, *session)),
        Start::Replay(recording) => Box::new(replay::Replay::new(*recording)),
    }];
    let result = Terminal::enter().and_then(|mut terminal| event_loop(&mut terminal, &mut screens));
    let farewell = screens.iter_mut().filter_map(|screen| screen.leave()).last();
    result.map(|()| farewell)
}

fn event_loop(terminal: &mut Terminal, screens: &mut Vec<Box<dyn Screen>>) -> io::Result<()> {
    let theme = Theme::from_environment();
    loop {
        screens.iter_mut().for_each(|screen| screen.commit());
        let Some(screen) = screens.last_mut() else { return Ok(()) };
        terminal.draw(|frame| draw(screen.as_ref(), frame, &theme))?;
        if let Some(patience) = screen.patience()
            && !event::poll(patience)?
        {
            match screen.tick() {
                Next::Exit => return Ok(()),
                next => next.apply(screens),
            }
            continue;
        }
        let mut batch = vec![event::read()?];
        while batch.len() < LONGEST_BATCH && event::poll(INSTANT)? {
            batch.push(event::read()?);
        }
        for burst in batch.chunk_by(|one, other| one == other && wheel(one).is_some()) {
            let turned = wheel(&burst[0]).filter(|_| burst.len() >= NOTCH);
            for event in if turned.is_some() { &burst[..1] } else { burst } {
                let Some(screen) = screens.last_mut() else { return Ok(()) };
                match (turned, event) {
                    (Some(way), _) => screen.scroll(way * burst.len() as isize),
                    (_, Event::Key(key)) if key.kind == KeyEventKind::Release => {}
                    (_, Event::Key(key)) if is_ctrl(key, 'c') => return Ok(()),
                    (_, Event::Key(key)) if is_ctrl(key, 'z') => terminal.suspend()?,
                    (_, Event::Key(key)) if is_ctrl(key, 'l') => terminal.repaint()?,
                    (_, Event::Key(key)) => match screen.key(*key) {
                        Next::Exit => return Ok(()),
                        next => next.apply(screens),
                    },
                    (_, Event::Paste(text)) => screen.paste(text),
                    (_, Event::Mouse(mouse)) if mouse.kind == MouseEventKind::ScrollUp => {
                        screen.scroll(-(NOTCH as isize))
                    }
                    (_, Event::Mouse(mouse)) if mouse.kind == MouseEventKind::ScrollDown => {
                        screen.scroll(NOTCH as isize)
                    }
                    // Two quick resizes can end at the old size, with the picture lost.
                    (_, Event::Resize(..)) => terminal.repaint()?,
                    _ => {}
                }
            }
        }
    }
}

fn draw(screen: &dyn Screen, frame: &mut Frame, theme: &Theme) {
    let area = frame.area();
    if area.width >= SMALLEST.0 && area.height >= SMALLEST.1 {
        return screen.draw(frame, theme);
    }
    let notice = Block::prose(format!("Too small. Try --plain, or a window of {}x{}.", SMALLEST.0, SMALLEST.1));
    frame.render_widget(Paragraph::new(wrap::block(&notice, area.width, theme)), area);
}

/// The mouse is never captured, so text can still be selected. The terminal sends arrows for the wheel.
fn wheel(event: &Event) -> Option<isize> {
    match event {
        Event::Key(KeyEvent { code: KeyCode::Up, kind: KeyEventKind::Press, .. }) => Some(-1),
        Event::Key(KeyEvent { code: KeyCode::Down, kind: KeyEventKind::Press, .. }) => Some(1),
        _ => None,
    }
}

fn is_ctrl(key: &KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
}

/// The keys that move through any list or page, as a number of rows.
fn motion(key: &KeyEvent, page: isize) -> Option<isize> {
    match key.code {
        KeyCode::Up | KeyCode::Char('k') => Some(-1),
        KeyCode::Down | KeyCode::Char('j') => Some(1),
        KeyCode::PageUp => Some(-page),
        KeyCode::PageDown => Some(page),
        KeyCode::Home => Some(isize::MIN),
        KeyCode::End => Some(isize::MAX),
        _ => None,
    }
}

/// The keys that leave any screen but the game.
fn way_out(key: &KeyEvent) -> Next {
    match key.code {
        _ if is_ctrl(key, 'd') => Next::Exit,
        KeyCode::Esc | KeyCode::Char('q') => Next::Back,
        _ => Next::Stay,
    }
}
