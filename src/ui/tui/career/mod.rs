//! One name's career, a page at a time.

mod history;
mod trend;

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::{KeyCode, KeyEvent};
use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::history::History;
use super::chooser::Menu;
use super::log::Log;
use super::theme::{BOLD, SELECTED, Theme};
use super::{Next, Screen, frame, motion, picker, run_keys, scores, way_out};
use crate::career::{Career, Filter, Game, Page, Pars, Trend, names};
use crate::engine::text::{Block, Tone, clip};
use crate::store::{Daily, Home, Scores};
use crate::ui::task::{POLL, Task};

pub(super) struct CareerScreen {
    home: Home,
    scores: Rc<Scores>,
    name: String,
    page: Page,
    /// What narrows the history.
    filter: Filter,
    /// A date in the month that the calendar shows.
    month: Date,
    view: View,
    pars: Pars,
    /// The runs that have been found to have no par.
    without_par: HashSet<String>,
    /// Works out the pars that the page is waiting for.
    par_task: Option<Task<(String, Option<i64>)>>,
}

enum View {
    /// With the game that Enter starts.
    Text(Log, Option<Game>),
    History(History),
    Trend(Trend),
    Tables(Menu),
}

pub(super) fn open(home: &Home, page: Page) -> Next {
    Next::Open(Box::new(CareerScreen::new(home, page, Filter { name: Some(home.player_name()), ..Filter::default() })))
}

impl CareerScreen {
    pub(super) fn new(home: &Home, page: Page, filter: Filter) -> Self {
        let mut screen = Self {
            home: home.clone(),
            scores: Rc::new(home.detailed_scores()),
            name: String::new(),
            page,
            filter,
            month: Daily::today(),
            view: View::Text(Log::default(), None),
            pars: Pars::cached(home),
            without_par: HashSet::new(),
            par_task: None,
        };
        let name = screen.filter.name.clone().unwrap_or_else(|| home.player_name());
        screen.name = Career::of(&screen.scores, &name).name.to_owned();
        screen.filter.name.iter_mut().for_each(|name| name.clone_from(&screen.name));
        screen.show(page);
        screen
    }

    fn show(&mut self, page: Page) {
        let (career, today) = (Career::of(&self.scores, &self.name), Daily::today());
        let problem = self.scores.problem.iter().map(|problem| vec![Block::prose(Tone::Danger.mark(problem))]);
        let text =
            |paragraphs: Vec<Vec<Block>>, game| View::Text(Log::page(paragraphs.into_iter().chain(problem)), game);
        self.view = match page {
            Page::Overview => {
                let overview = career.overview(&self.home.catalogue(), today);
                text(overview.paragraphs(false), overview.next.iter().find_map(|it| it.game.clone()))
            }
            Page::History => View::History(History::new(&self.scores, &self.filter)),
            Page::Trend => View::Trend(career.trend(&self.pars)),
            Page::Feats => text(career.feats().paragraphs(), None),
            Page::Daily => {
                let calendar = career.calendar(today);
                text(calendar.paragraphs(self.month, "`Enter`"), calendar.challenge)
            }
            Page::Tables => View::Tables(scores::list(&self.home, &self.scores)),
        };
        (self.page, self.par_task) = (page, None);
        self.ask_for_pars();
    }

    /// Unless some are being worked out already.
    fn ask_for_pars(&mut self) {
        let shown = match &self.view {
            _ if self.par_task.is_some() => return,
            View::History(history) => history.rows_near_selection(&self.scores),
            View::Trend(_) => Career::of(&self.scores, &self.name).charted_runs(),
            View::Text(..) | View::Tables(_) => return,
        };
        let is_wanted = |run: &String| self.pars.of(run).is_none() && !self.without_par.contains(run);
        let wanted: Vec<String> = shown.iter().map(|row| row.run.to_string()).filter(is_wanted).collect();
        let home = self.home.clone();
        self.par_task = (!wanted.is_empty()).then(|| {
            Task::start(move |progress, report| {
                for (nth, run) in wanted.iter().enumerate().take_while(|_| progress.go_on().is_some()) {
                    progress.reach(nth, wanted.len());
                    report((run.clone(), Pars::default().find(&home, run, progress)));
                }
            })
        });
    }

    /// The history can also show everyone's runs, which comes after the last name.
    fn next_name(&mut self) {
        let names = names(&self.scores);
        let later = names.iter().find(|&&name| name > self.name.as_str());
        match (later, names.first()) {
            (None, _) if self.page == Page::History && self.filter.name.is_some() => self.filter.name = None,
            (Some(name), _) | (None, Some(name)) => {
                (self.name, self.filter.name) = ((*name).to_owned(), Some((*name).to_owned()));
            }
            (None, None) => {}
        }
    }

    fn turn_by(&mut self, pages: usize) {
        let all = Page::value_variants();
        self.show(all[(self.page as usize + pages) % all.len()]);
    }

    fn tabs(&self, width: u16) -> Line<'static> {
        let tab = |(nth, page): (usize, &Page)| {
            let (is_open, number) = (*page == self.page, nth + 1);
            let text = if is_open || width >= 64 { format!(" {number} {page:?} ") } else { format!(" {number} ") };
            Span::styled(text, if is_open { SELECTED.patch(BOLD) } else { Default::default() })
        };
        Page::value_variants().iter().enumerate().map(tab).collect()
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let last = Career::of(&self.scores, &self.name).last_run().map(|_| ("v", "review last run"));
        let name = (names(&self.scores).iter().any(|&name| name != self.name)).then_some(("n", "name"));
        let own = match (&self.view, self.page) {
            (View::History(history), _) => history.keys().into_iter().map(Some).collect(),
            (View::Tables(menu), _) => vec![menu.choices.first().map(|_| ("Enter", "open"))],
            (_, Page::Daily) => vec![Some(("Enter", "play today's")), Some(("Up/Down", "month")), name],
            (View::Text(_, game), _) => vec![game.as_ref().map(|_| ("Enter", "play what is next")), last, name],
            (View::Trend(_), _) => vec![last, name],
        };
        [("Esc", "back"), ("1-6", "page")].into_iter().chain(own.into_iter().flatten()).collect()
    }
}

impl Screen for CareerScreen {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let area = frame::keys(frame, &self.keys(), theme);
        frame.render_widget(self.tabs(area.width), area);
        let area = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let title = match self.page {
            Page::Tables => "High scores".to_owned(),
            Page::History if self.filter.name.is_none() => "Everyone's runs".to_owned(),
            _ => format!("{}'s career", self.name),
        };
        let mut pane = theme.pane(&clip(&title, usize::from(area.width / 2)));
        if let Some(task) = &self.par_task {
            pane = pane.title_bottom(format!(" Working out par: {} % ", task.percent()));
        }
        let inner = pane.inner(area);
        match &self.view {
            View::Text(log, _) => return log.draw(frame, area, pane, theme),
            View::History(history) => history.draw(frame, inner, &self.scores, &self.filter, &self.pars, theme),
            View::Trend(trend) => trend::draw(frame, inner, trend, self.par_task.is_none(), theme),
            View::Tables(menu) => scores::draw_list(frame, inner, menu),
        }
        frame.render_widget(pane, area);
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        let (home, pages) = (&self.home, Page::value_variants());
        let run = match &self.view {
            View::History(history) => history.selected(&self.scores),
            _ => Career::of(&self.scores, &self.name).last_run().filter(|_| key.code == KeyCode::Char('v')),
        };
        if let Some(next) = run.and_then(|row| run_keys::act(home, &row.run, &key)) {
            return next;
        }
        match (motion(&key, 10), key.code, &mut self.view) {
            (Some(rows), ..) => self.scroll(rows),
            (_, KeyCode::Char(digit @ '1'..='6'), _) => self.show(pages[digit as usize - '1' as usize]),
            (_, KeyCode::Right | KeyCode::Tab, _) => self.turn_by(1),
            (_, KeyCode::Left | KeyCode::BackTab, _) => self.turn_by(pages.len() - 1),
            (_, KeyCode::Enter, View::Text(_, Some(game))) => return picker::suggested(home, game),
            (_, KeyCode::Enter, View::Tables(menu)) => return menu.key(key),
            (_, KeyCode::Enter, _) if let Some(row) = run => return run_keys::story(home, &row.run),
            (_, KeyCode::Char('n'), _) => {
                self.next_name();
                self.show(self.page);
            }
            (_, KeyCode::Char(letter @ ('g' | 'e')), View::History(_)) => {
                history::change_filter(&mut self.filter, letter, &self.scores);
                self.show(self.page);
            }
            _ => return way_out(&key),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        match &mut self.view {
            _ if self.page == Page::Daily => {
                let month = self.month.saturating_add(jiff::Span::new().months(rows.signum() as i32));
                self.month = month.min(Daily::today());
                self.show(Page::Daily);
            }
            View::Text(log, _) => log.scroll(rows),
            View::History(history) => history.scroll(rows),
            View::Tables(menu) => menu.scroll(rows),
            View::Trend(_) => {}
        }
        self.ask_for_pars();
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.par_task.as_ref().map(|_| POLL)
    }

    fn tick(&mut self) -> Next {
        let news = self.par_task.as_mut().map(Task::news).unwrap_or_default();
        for (run, par) in &news {
            match par {
                Some(par) => self.pars.insert(run, *par),
                None => drop(self.without_par.insert(run.clone())),
            }
        }
        if let View::Trend(trend) = &mut self.view
            && !news.is_empty()
        {
            *trend = Career::of(&self.scores, &self.name).trend(&self.pars);
        }
        if self.par_task.take_if(|task| !task.is_running()).is_some() && !news.is_empty() {
            self.ask_for_pars();
        }
        Next::Stay
    }
}
