//! Putting the files of `page/` and the data together as one HTML file.

use std::collections::BTreeMap;

use base::Lang;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::Walkthrough;

const TEMPLATE: &str = include_str!("page/page.html");
pub(super) const PICTURES: &str = include_str!("page/pictures.svg");
const TABLE_STYLE: &str = include_str!("page/table.css");
const STYLES: [&str; 2] = [TABLE_STYLE, include_str!("page/page.css")];
const MODULES: [(&str, &str); 8] = [
    ("dom.js", include_str!("page/dom.js")),
    ("words.js", include_str!("page/words.js")),
    ("board.js", include_str!("page/board.js")),
    ("table.js", include_str!("page/table.js")),
    ("timeline.js", include_str!("page/timeline.js")),
    ("narration.js", include_str!("page/narration.js")),
    ("viewer.js", include_str!("page/viewer.js")),
    ("main.js", include_str!("page/main.js")),
];

pub(super) fn file(name: &str) -> Option<&'static str> {
    let mut files =
        MODULES.into_iter().chain([("table.css", TABLE_STYLE), ("pictures.svg", PICTURES)]);
    files.find(|&(known, _)| known == name).map(|(_, text)| text)
}

pub(super) fn page(walkthrough: &Walkthrough, lang: Lang) -> String {
    TEMPLATE
        .replace("{{lang}}", lang.pick("en", "zh-Hans"))
        .replace("/*{{styles}}*/", &STYLES.concat())
        .replace("<!--{{pictures}}-->", PICTURES)
        .replace("{{modules}}", &import_map())
        // Last, so that nothing in the user's text is taken for a placeholder.
        .replace("{{data}}", &data(walkthrough))
}

/// An import map that holds each module as a `data:` URL, under the name `viewer/FILE`.
///
/// A `data:` URL has no folder to resolve `./FILE` against, so the modules import by those names too.
fn import_map() -> String {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<');
    let entry = |(name, source): (&str, &str)| {
        let source = source.replace(r#" from "./"#, r#" from "viewer/"#);
        let encoded = utf8_percent_encode(&source, ESCAPED);
        (format!("viewer/{name}"), format!("data:text/javascript;charset=utf-8,{encoded}"))
    };
    serde_json::json!({"imports": BTreeMap::from(MODULES.map(entry))}).to_string()
}

/// JSON that is safe in a `<script>`, where only a `<` can end the element or open a comment.
fn data(walkthrough: &Walkthrough) -> String {
    let json = serde_json::to_string(walkthrough).expect("all its keys are strings");
    json.replace('<', r"\u003c")
}
