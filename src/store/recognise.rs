//! An earlier release knew a world by its bytes. Its rows join today's table where a run's copy of the world shows which
//! world it was. The score file is left as it is.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use super::Row;
use super::folder::WORLD;
use super::runs::ids;
use crate::content::{Identity, fingerprint_of};

/// `finished` is the folder of finished runs. One copy is read for each fingerprint.
pub(super) fn recognise(rows: &mut [Row], finished: &Path) {
    let mut old: Vec<&mut Row> =
        rows.iter_mut().filter(|row| row.fingerprint.is_some() && row.identity.is_none()).collect();
    if old.is_empty() {
        return;
    }
    let (kept, mut known): (HashSet<String>, _) = (ids(finished).into_iter().collect(), HashMap::new());
    for Row { run, fingerprint, .. } in old.iter().map(|row| &**row).filter(|row| kept.contains(row.run.as_str())) {
        if !known.contains_key(fingerprint)
            && let Ok(text) = fs::read_to_string(finished.join(run).join(WORLD))
            && fingerprint.as_deref() == Some(&fingerprint_of(&text))
        {
            known.insert(fingerprint.clone(), Identity::of(&text));
        }
    }
    for row in &mut old {
        match known.get(&row.fingerprint) {
            Some(Some(Identity::Own(identity))) => row.identity = Some(identity.into()),
            Some(Some(Identity::Shipped(name))) => row.copy_of = Some(name),
            _ => {}
        }
    }
}
