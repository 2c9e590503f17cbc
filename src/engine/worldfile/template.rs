//! A table whose texts have blanks, and which is read again for each way of filling them.

use std::borrow::Cow;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::table::Table;

/// It keeps each value's place in the file, so a fault in any filling is reported at its line.
pub(crate) struct Template(DeTable<'static>);

type Fill<'a> = &'a dyn Fn(&str) -> String;

impl Template {
    /// Takes the fields that have not been asked for.
    pub(crate) fn of(table: &mut Table) -> Self {
        let fields = table.rest();
        let entries = fields.iter().map(|field| {
            (
                Spanned::new(field.key.span.clone(), Cow::Owned(field.key.value.to_owned())),
                copy(field.value, &str::to_owned),
            )
        });
        Self(entries.collect())
    }

    /// Reads it with `fill` applied to every key and text.
    pub(crate) fn read<T>(&self, fill: Fill, read: impl FnOnce(Table) -> T) -> T {
        read(Table::of_file(&copy_table(&self.0, fill)))
    }
}

fn copy_table(table: &DeTable, fill: Fill) -> DeTable<'static> {
    table.iter().map(|(key, value)| (Spanned::new(key.span(), fill(key.get_ref()).into()), copy(value, fill))).collect()
}

/// A number becomes text, which every reader takes for one.
fn copy(value: &Spanned<DeValue>, fill: Fill) -> Spanned<DeValue<'static>> {
    let copied = match value.get_ref() {
        DeValue::String(text) => DeValue::String(fill(text).into()),
        DeValue::Integer(number) => DeValue::String(number.to_string().into()),
        DeValue::Float(number) => DeValue::String(number.to_string().into()),
        DeValue::Boolean(flag) => DeValue::Boolean(*flag),
        DeValue::Datetime(date) => DeValue::Datetime(*date),
        DeValue::Array(items) => DeValue::Array(items.iter().map(|item| copy(item, fill)).collect()),
        DeValue::Table(table) => DeValue::Table(copy_table(table, fill)),
    };
    Spanned::new(value.span(), copied)
}
