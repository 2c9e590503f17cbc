//! The title screen: the menu, and then the best scores, or for a newcomer the quests.

use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::chooser::{Choice, Menu};
use super::theme::{BOLD, Theme};
use super::{Next, Screen, career, frame, name, page, picker, wrap};
use crate::career::Page;
use crate::engine::text::{Block, Tone, clip, figure, number};
use crate::quests::{MAIN_GAME, QUESTS, TUTORIAL, single_quests};
use crate::store::{Home, Row};
use crate::ui::table;

const BANNER: [&str; 3] = [
    "█▄ ▄█ █ █▄ █ █    ▄▀▀▄ █▀▀▄ █   █ █▀▀ █▄ █ ▀█▀ █  █ █▀▀▄ █▀▀",
    "█ ▀ █ █ █ ▀█ █    █▀▀█ █  █ ▀▄ ▄▀ █▀  █ ▀█  █  █  █ █▀█  █▀ ",
    "▀   ▀ ▀ ▀  ▀ ▀    ▀  ▀ ▀▀▀    ▀   ▀▀▀ ▀  ▀  ▀   ▀▀  ▀  ▀ ▀▀▀",
];
const BEST_SHOWN: usize = 3;
/// More would not fit. `resume --list` names them all.
const MOST_PROBLEMS: usize = 10;
const WIDEST: u16 = 86;

const KEYS: &str = "Plain English works, and so do chains: `take all then go B`. Tab completes, Up recalls, \
    and PgUp or the wheel scrolls. Every command is saved, so `quit` whenever you like. \
    In a game, `settings` has your own words, shorter descriptions, and colours for colour-blind players.";

pub(super) struct Title {
    heading: String,
    menu: Menu,
    /// The table of the last run, its best rows, and the last run itself.
    best: Option<(String, Vec<String>, String)>,
    problems: Vec<String>,
}

impl Title {
    pub(super) fn new(home: &Home) -> Self {
        let (unfinished, mut scores) = (home.unfinished(), home.scores());
        let board = scores.last_run().map(Row::board);
        home.add_details(&mut scores, |row| board.as_ref().is_some_and(|board| board.holds(row)));
        let choice = |name: &str, note: &str, act: fn(&Home) -> Next| {
            let home = home.clone();
            Choice::new(name, note, move || act(&home))
        };
        let mut choices: Vec<Choice> =
            unfinished.runs.first().map(|latest| picker::resume(home, "Continue", latest)).into_iter().collect();
        if unfinished.runs.len() > 1 {
            choices.push(choice(
                "Other runs",
                &format!("{} unfinished", figure(unfinished.runs.len(), "run")),
                picker::runs,
            ));
        }
        if unfinished.runs.is_empty() && scores.last_run().is_none() {
            choices.push(choice("Tutorial", "new here? Five minutes, one rule a room", tutorial));
        }
        choices.extend([
            choice(
                "New game",
                &format!("{} quests, and a tour of them all", number(single_quests().count())),
                picker::worlds,
            ),
            choice("Daily challenge", "the same deal for everyone; one try", |home| career::open(home, Page::Daily)),
            choice("Career", "your bests, trend, feats and reviews", |home| career::open(home, Page::Overview)),
            choice("High scores", "every table, and every run's story", |home| career::open(home, Page::Tables)),
        ]);
        #[cfg(unix)]
        choices.extend(super::spectator::choice(home));
        choices.push(choice("How to play", "the main game, the keys, and the other quests", how_to_play));
        choices.extend(home.guest_name().is_none().then(|| choice("Your name", &home.player_name(), name::open)));
        choices.push(choice("Quit", "", |_| Next::Exit));
        let best = scores.last_run().zip(board).map(|(last, board)| {
            let mut best = scores.table(&board).ranked();
            best.truncate(BEST_SHOWN);
            let rows = best.iter().zip(1..).map(|(row, rank)| table::line(rank, row)).collect();
            let title = table::legend(best).map_or(board.title(), |legend| format!("{}. {legend}", board.title()));
            (title, rows, format!("{} points, {}", last.score, last.cause))
        });
        let notes = unfinished.problems().take(MOST_PROBLEMS).map(|problem| format!("Note: {problem}."));
        let problems = notes.chain(scores.problem).chain(home.settings_problem()).collect();
        let heading =
            home.guest_name().map_or("Mini Adventure".to_owned(), |name| format!("Mini Adventure, for {name}"));
        Self { heading, menu: Menu { choices, selected: 0 }, best, problems }
    }

    fn footnotes(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let fit = |text: &str| clip(text, width.into()).into_owned();
        let problems = self
            .problems
            .iter()
            .flat_map(|problem| wrap::block(&Block::prose(Tone::Danger.mark(problem)), width, theme));
        let mut lines: Vec<Line> = problems.collect();
        match &self.best {
            Some((board, rows, last)) => {
                lines.push(Line::styled(fit(&format!("Best scores: {board}")), BOLD));
                lines.push(Line::from(fit(&table::heading())));
                lines.extend(rows.iter().map(|row| Line::from(fit(row))));
                lines.push(Line::from(fit(&format!("Last run: {last}"))));
            }
            None => lines.extend(wrap::block(&quests(), width, theme)),
        }
        lines
    }
}

fn quests() -> Block {
    Block::list(QUESTS.iter().map(|quest| (Tone::Noun.mark(quest.name()), quest.summary.to_owned())))
}

fn tutorial(home: &Home) -> Next {
    page::attempt(home.catalogue().find(Path::new(TUTORIAL)).map(|world| picker::levels(home, &world)))
}

fn how_to_play(home: &Home) -> Next {
    let guide = home.catalogue().find(Path::new(MAIN_GAME)).map(|main| (main.world.guide)());
    page::attempt(guide.map(|guide| {
        let quests = vec![
            Block::prose(format!(
                "There are {} quests, and a tour. In each, `help` gives its own rules.",
                number(single_quests().count())
            )),
            quests(),
        ];
        let main_game = guide.into_iter().chain([Block::prose(KEYS)]).map(|block| vec![block]);
        page::open("How to play", main_game.chain([quests]).collect())
    }))
}

impl Screen for Title {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let area = frame::keys(frame, &[("Enter", "choose"), ("Up/Down", "move"), ("q", "quit")], theme);
        let pane = theme.pane(&self.heading);
        let inner = pane.inner(area).centered_horizontally(Constraint::Max(WIDEST));
        frame.render_widget(pane, area);

        let gold = theme.tone(Tone::Gold).patch(BOLD);
        let mut banner: Vec<Line> =
            match (usize::from(inner.width) >= BANNER[0].chars().count() && inner.height >= 19, theme.unicode) {
                (true, true) => BANNER.iter().map(|&row| Line::styled(row, gold)).collect(),
                (true, false) => vec![Line::styled("M I N I   A D V E N T U R E", gold)],
                (false, _) => Vec::new(),
            };
        banner.extend((inner.height >= 14).then(|| Line::from("Bring the gold home. Mind the trolls.")));
        let mut footnotes = self.footnotes(inner.width, theme);
        let rows = (self.menu.choices.len() as u16).min(inner.height);
        footnotes.truncate(usize::from(inner.height - rows).saturating_sub(banner.len()));
        let heights = [banner.len() as u16, rows, footnotes.len() as u16].map(Constraint::Length);
        let [top, menu, bottom] = Layout::vertical(heights)
            .flex(ratatui::layout::Flex::SpaceEvenly)
            .areas(inner.centered_vertically(Constraint::Max(26)));
        frame.render_widget(Paragraph::new(banner).centered(), top);
        self.menu.draw(frame, menu.centered_horizontally(Constraint::Max(66)));
        let widest = footnotes
            .iter()
            .map(Line::width)
            .max()
            .filter(|_| self.best.is_none())
            .map_or(WIDEST, |width| width as u16);
        frame.render_widget(Paragraph::new(footnotes), bottom.centered_horizontally(Constraint::Max(widest)));
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        // One Esc too many, on the way back from somewhere, should not end the program.
        if key.code == KeyCode::Esc { Next::Stay } else { self.menu.key(key) }
    }

    fn scroll(&mut self, rows: isize) {
        self.menu.scroll(rows);
    }
}
