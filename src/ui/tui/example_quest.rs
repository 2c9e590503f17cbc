//! A quest that is only a row of the table gets the prompt, saves, scores, replays and all three faces.

use std::path::Path;

use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::Screen;
use super::play::Play;
use super::theme::Theme;
use crate::Outcome;
use crate::store::rerun::verify;
use crate::store::{Choices, Home};
use crate::ui::lines::{Style, write_reply};
use crate::ui::session::Session;

fn shown(session: &mut Session, line: &str, style: Style) -> String {
    let (reply, mut output) = (session.send(line), Vec::new());
    session.commit();
    write_reply(&mut output, session, &reply, style).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn the_orchard_is_played_saved_resumed_scored_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let world = home.catalogue().find(Path::new("orchard")).unwrap();
    let mut session = Session::start(&home, &world, Choices { seed: Some(2), ..Choices::default() }).unwrap();
    assert!(shown(&mut session, "should I shake the tree?", Style::Json).contains(r#""offer":"shake the tree""#));
    assert_eq!(
        shown(&mut session, "please kick the tree", Style::Plain),
        "Response> An apple thumps into the grass.\n"
    );
    drop(session);

    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    let screen = Play::new(&home, Session::resume(&home, None).unwrap());
    terminal.draw(|frame| screen.draw(frame, &Theme::new(Default::default()))).unwrap();
    let drawn = terminal.backend().to_string();
    assert!(
        ["The Orchard", "An apple thumps", "Under the Tree", "score 10"].iter().all(|words| drawn.contains(words)),
        "{drawn}"
    );
    drop(screen);

    let mut session = Session::resume(&home, None).unwrap();
    assert!(
        shown(&mut session, "shake. shake", Style::Json).contains(r#""status":{"turn":3,"apples":3,"fate":"won"}"#)
    );
    let row = home.scores().rows.remove(0);
    assert_eq!((row.world.as_str(), row.outcome, row.score), ("orchard", Outcome::Won, 30));
    assert!(verify(&home.recording(None).unwrap(), Some(&row)).is_ok());
}
