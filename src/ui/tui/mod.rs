//! The full screen: a stack of screens under one event loop, which blocks when there is nothing to do.

mod career;
mod chart;
mod chooser;
#[cfg(windows)]
mod console;
mod editor;
mod ending;
#[cfg(test)]
mod example_quest;
mod frame;
mod input;
#[cfg(unix)]
mod job;
mod log;
mod name;
mod page;
#[cfg(any(test, not(unix)))]
mod paste;
mod pending_reply;
mod picker;
mod picture;
mod play;
mod replay;
mod review;
mod run_keys;
mod scores;
#[cfg(unix)]
mod spectator;
mod stack;
mod terminal;
mod theme;
mod title;
#[cfg(unix)]
mod watch;
mod wrap;

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::Frame;
use ratatui::widgets::Paragraph;

use self::input::Input;
use self::stack::Stack;
use self::terminal::Terminal;
#[cfg(unix)]
pub(crate) use self::terminal::end_with;
pub(crate) use self::terminal::has_a_size;
use self::theme::Theme;
use super::session::Session;
use crate::career::{Filter, Page};
use crate::engine::text::Block;
use crate::store::{Colours, Home, Recording};

/// The least that every screen can be drawn in.
const SMALLEST: (u16, u16) = (36, 10);
/// A wheel's notch arrives as this many arrow keys at once. No finger is that quick.
const NOTCH: usize = 3;
/// While saving fails, it is tried again this often.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) enum Start {
    Title,
    Play(Box<Session>),
    /// With whether it tells the truth.
    Replay(Box<Recording>, bool),
    Review(Box<Recording>),
    Career(Page, Filter),
    #[cfg(unix)]
    Watch(crate::store::Player),
}

enum Next {
    Stay,
    Open(Box<dyn Screen>),
    /// In place of every screen so far.
    Switch(Box<dyn Screen>),
    Back,
    Exit,
}

trait Screen {
    fn draw(&self, frame: &mut Frame, theme: &Theme);
    fn key(&mut self, key: KeyEvent) -> Next;
    fn paste(&mut self, _text: &str) {}
    /// Negative is up.
    fn scroll(&mut self, _rows: isize) {}
    /// How long to wait for input before [`Screen::tick`].
    fn tick_interval(&self) -> Option<Duration> {
        None
    }
    fn tick(&mut self) -> Next {
        Next::Stay
    }
    /// Called after a batch of input and before anything is drawn.
    fn commit(&mut self) {}
    /// Whether it has something that [`Screen::commit`] could not save.
    fn is_unsaved(&self) -> bool {
        false
    }
    /// Those that the player has chosen, on a screen where they can choose.
    fn colours(&self) -> Option<Colours> {
        None
    }
    /// The program is ending. Gives a line to leave in the shell.
    fn leave(&mut self) -> Option<String> {
        None
    }
}

/// Gives what to say once the shell is back.
pub(crate) fn run(home: &Home, start: Start) -> io::Result<Vec<String>> {
    let mut screens = Stack::new(match start {
        Start::Title => Box::new(title::Title::new(home)),
        Start::Play(session) => Box::new(play::Play::new(home, *session)),
        Start::Replay(recording, with_truth) => Box::new(replay::Replay::new(*recording, with_truth)),
        Start::Review(recording) => Box::new(review::ReviewScreen::new(home, &recording)),
        Start::Career(page, filter) => Box::new(career::CareerScreen::new(home, page, filter)),
        #[cfg(unix)]
        Start::Watch(player) => Box::new(spectator::Spectator::new(home, player)),
    });
    let theme = Theme::new(home.habits().colours);
    let result = Terminal::enter(home.guest_name().is_some())
        .and_then(|mut terminal| event_loop(&mut terminal, &mut screens, theme));
    let farewell = screens.leave();
    if let Some(signal) = terminal::ending_signal() {
        terminal::exit_for(signal);
    }
    result.map(|()| farewell)
}

fn event_loop(terminal: &mut Terminal, screens: &mut Stack, mut theme: Theme) -> io::Result<()> {
    let mut input = Input::new()?;
    while terminal::ending_signal().is_none() {
        terminal.obey_job_control()?;
        screens.commit();
        let is_unsaved = screens.is_unsaved();
        let Some(screen) = screens.top() else { return Ok(()) };
        theme = screen.colours().map_or(theme, |colours| theme.with(colours));
        terminal.draw(|frame| draw(screen, is_unsaved, frame, &theme))?;
        let tick_interval = screen.tick_interval();
        let batch = input.next_batch(tick_interval.or(is_unsaved.then_some(RETRY)))?;
        if batch.is_empty() {
            match tick_interval.map_or(Next::Stay, |_| screen.tick()) {
                Next::Exit => return Ok(()),
                next => screens.apply(next),
            }
        } else {
            super::idle::note_input();
        }
        for burst in batch.chunk_by(|one, other| one == other && wheel(one).is_some()) {
            let turned = wheel(&burst[0]).filter(|_| burst.len() >= NOTCH);
            for event in if turned.is_some() { &burst[..1] } else { burst } {
                let Some(screen) = screens.top() else { return Ok(()) };
                match (turned, event) {
                    (Some(way), _) => screen.scroll(way * burst.len() as isize),
                    (_, Event::Key(key)) if key.kind == KeyEventKind::Release => {}
                    (_, Event::Key(key)) if is_ctrl(key, 'c') => return Ok(()),
                    (_, Event::Key(key)) if is_ctrl(key, 'z') => terminal.suspend()?,
                    (_, Event::Key(key)) if is_ctrl(key, 'l') => terminal.repaint()?,
                    (_, Event::Key(key)) => match screen.key(*key) {
                        Next::Exit => return Ok(()),
                        next => screens.apply(next),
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
    Ok(())
}

fn draw(screen: &dyn Screen, is_unsaved: bool, frame: &mut Frame, theme: &Theme) {
    let area = frame.area();
    if area.width >= SMALLEST.0 && area.height >= SMALLEST.1 {
        screen.draw(frame, theme);
        if is_unsaved {
            frame::unsaved(frame, theme);
        }
        return;
    }
    let notice = Block::prose(format!("Too small. Try --plain, or a window of {}x{}.", SMALLEST.0, SMALLEST.1));
    frame.render_widget(Paragraph::new(wrap::block(&notice, area.width, theme)), area);
}

/// On Unix the mouse is not captured, so text can still be selected. The terminal sends arrows for the wheel.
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
