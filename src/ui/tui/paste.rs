//! A Windows console gives a paste as keys. Several lines that come at once are turned back into a paste, so that they wait for Enter.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

/// The character that a key would type.
pub(super) fn typed_by(event: &Event) -> Option<char> {
    let Event::Key(key) = event else { return None };
    // AltGr is reported as Ctrl and Alt together.
    let is_a_shortcut = key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(c) if !is_a_shortcut => Some(c),
        _ => None,
    }
}

/// One line and its Enter is left as keys, because a quick typist or a macro may send that.
pub(super) fn gather(mut batch: Vec<Event>) -> Vec<Event> {
    batch.retain(|event| !matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release));
    let text: String = batch.iter().filter_map(typed_by).collect();
    if !text.trim_end().contains('\n') {
        return batch;
    }
    batch.retain(|event| typed_by(event).is_none());
    batch.insert(0, Event::Paste(text));
    batch
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    fn keys(text: &str, kinds: &[KeyEventKind]) -> Vec<Event> {
        let code = |c: char| if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
        let key = |c: char, kind| Event::Key(KeyEvent::new_with_kind(code(c), KeyModifiers::NONE, kind));
        text.chars().flat_map(|c| kinds.iter().map(move |&kind| key(c, kind))).collect()
    }

    #[test]
    fn several_lines_are_a_paste_and_one_is_typing() {
        let gathered = |text: &str| gather(keys(text, &[KeyEventKind::Press, KeyEventKind::Release]));
        for text in ["go A\rgo B\r", "go A\rg", "\rwait"] {
            assert_eq!(gathered(text), [Event::Paste(text.replace('\r', "\n"))]);
        }
        for text in ["go A\r", "\r\r", "look"] {
            assert_eq!(gathered(text), keys(text, &[KeyEventKind::Press]));
        }
    }
}
