//! What is wrong with a world file, where, and how to mend it.

use std::ops::Range;

use super::table::At;
use crate::engine::text::quote;

/// Bytes of the file's text.
pub(crate) type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    /// A warning does not stop the world from being played.
    pub(crate) warning: bool,
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) fix: String,
}

/// Collects faults, so that a reader can carry on and report them all at once.
#[derive(Debug, Default)]
pub(crate) struct Diagnostics {
    pub(crate) list: Vec<Diagnostic>,
    /// Each unknown key, with its error's place in `list`.
    pub(super) strays: Vec<(usize, String)>,
    /// The file is a saved run's, or is built in. Checks that depend on today's prompt or deal must pass it.
    pub(crate) in_play: bool,
    /// The file is being checked, so there is time for proofs, and someone to read warnings.
    pub(crate) thorough: bool,
}

impl Diagnostics {
    /// For a file that has been checked before.
    pub(crate) fn in_play() -> Self {
        Self { in_play: true, ..Self::default() }
    }

    pub(crate) fn checking(thorough: bool) -> Self {
        Self { thorough, ..Self::default() }
    }

    /// For a file that this one lists.
    pub(crate) fn for_another_file(&self) -> Self {
        Self { in_play: self.in_play, ..Self::checking(self.thorough) }
    }

    /// If `key`, which the top of the file lacks, was found in some section, says so there.
    pub(super) fn blame_its_place(&mut self, key: &str) -> bool {
        let stray = self.strays.iter().find(|(_, stray)| stray == key);
        let Some(error) = stray.and_then(|&(at, _)| self.list.get_mut(at)) else { return false };
        error.message = format!("`{key}` belongs at the top of the file; down here it is a part of the section above");
        error.fix = "move it up, to before the first line that starts with [".to_owned();
        true
    }

    pub(crate) fn error(&mut self, span: &Span, message: impl Into<String>, fix: impl Into<String>) {
        self.list.push(Diagnostic { warning: false, span: span.clone(), message: message.into(), fix: fix.into() });
    }

    pub(crate) fn warn(&mut self, span: &Span, message: impl Into<String>, fix: impl Into<String>) {
        self.list.push(Diagnostic { warning: true, span: span.clone(), message: message.into(), fix: fix.into() });
    }

    /// Reports, at the `name` of another file, the worst of the faults that were found `inside` it. If there were none
    /// and it still could not be read, `not` says what it is not.
    pub(crate) fn report_inside(&mut self, name: &At<String>, inside: &Self, not: Option<&str>) {
        let (file, fix) = (quote(&name.value), "`check` that file to see it all");
        match (inside.list.iter().min_by_key(|fault| fault.warning), not) {
            (Some(fault), _) if fault.warning => self.warn(&name.span, format!("in {file}: {}", fault.message), fix),
            (Some(fault), _) => self.error(&name.span, format!("in {file}: {}", fault.message), fix),
            (None, Some(what)) => self.error(&name.span, format!("{file} is not {what}"), fix),
            (None, None) => {}
        }
    }

    pub(crate) fn errors(&self) -> usize {
        self.list.iter().filter(|diagnostic| !diagnostic.warning).count()
    }
}
