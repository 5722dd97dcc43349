//! A node's state as the Nodes tab shows it, and as reports give it.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value as Json;

use super::{Belief, Id};
use crate::words::{Text, say};

/// A node's variables, under the names that files and reports use.
pub(crate) type NodeState = serde_json::Map<String, Json>;

pub(crate) fn node_state<const N: usize>(variables: [(&str, Json); N]) -> NodeState {
    variables
        .into_iter()
        .map(|(key, value)| (key.into(), value))
        .collect()
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NodeSummary {
    /// A `role-` message, such as "participant" or "candidate".
    pub role: Text,
    /// A few characters to draw beside the node, such as "term 3". May be blank.
    pub badge: Text,
    /// The same names in the same order for every node, as they head a table's columns.
    pub fields: Vec<Field>,
}

impl NodeSummary {
    /// The role as files write it.
    pub fn role_name(&self) -> String {
        stable_name(&self.role, "role-")
    }

    /// All that the Nodes tab shows. The message `field-list-so-far` heads the key `list_so_far`.
    pub fn state(self, belief: Belief) -> NodeState {
        let mut state = node_state([
            ("role", self.role_name().into()),
            ("leader", belief.leader.datum()),
        ]);
        let key = |field: &Field| stable_name(&field.name, "field-").replace('-', "_");
        state.extend(self.fields.into_iter().map(|it| (key(&it), it.datum)));
        state
    }
}

/// A message is known by its key, which no translation changes, and any other text by itself.
fn stable_name(text: &Text, prefix: &str) -> String {
    let name = text.key().and_then(|key| key.strip_prefix(prefix));
    name.map_or_else(|| text.to_string(), String::from)
}

/// One variable of a node, or one part of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Field {
    /// A `field-` message.
    pub name: Text,
    pub value: Text,
    /// The value for programs to read.
    #[serde(skip)]
    pub datum: Json,
}

impl Field {
    pub fn new(name: Text, value: impl FieldValue) -> Field {
        Field::worded(name, value.text(), value.datum())
    }

    /// For a value that needs words of its own.
    pub fn worded(name: Text, value: Text, datum: impl Into<Json>) -> Field {
        let datum = datum.into();
        Field { name, value, datum }
    }
}

pub(crate) trait FieldValue {
    fn text(&self) -> Text;
    fn datum(&self) -> Json;
}

impl FieldValue for u32 {
    fn text(&self) -> Text {
        (*self).into()
    }

    fn datum(&self) -> Json {
        (*self).into()
    }
}

impl FieldValue for bool {
    fn text(&self) -> Text {
        say!(value_flag { flag: *self })
    }

    fn datum(&self) -> Json {
        (*self).into()
    }
}

impl FieldValue for Id {
    fn text(&self) -> Text {
        (*self).into()
    }

    fn datum(&self) -> Json {
        self.0.into()
    }
}

impl FieldValue for BTreeSet<Id> {
    fn text(&self) -> Text {
        Id::list(&Vec::from_iter(self.iter().copied()))
    }

    fn datum(&self) -> Json {
        self.iter().map(Id::datum).collect()
    }
}

/// Words alone, for what no report shows.
impl FieldValue for Text {
    fn text(&self) -> Text {
        self.clone()
    }

    fn datum(&self) -> Json {
        Json::Null
    }
}

impl<T: FieldValue> FieldValue for Option<T> {
    fn text(&self) -> Text {
        self.as_ref().map_or_else(|| say!(value_none), T::text)
    }

    fn datum(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::datum)
    }
}
