//! Putting the files of `page/` and the data together as one HTML file.

use deck::Lang;

use super::Walkthrough;

const TEMPLATE: &str = include_str!("page/page.html");
const PICTURES: &str = include_str!("page/pictures.svg");
const TABLE_STYLE: &str = include_str!("page/table.css");
const STYLES: [&str; 2] = [TABLE_STYLE, include_str!("page/page.css")];
/// The page's modules, each after those that it imports.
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
        .replace("/*{{script}}*/", &script())
        // Last, so that nothing in the user's text is taken for a placeholder.
        .replace("{{data}}", &data(walkthrough))
}

/// The modules as one. They then share a scope, so their imports, each on one line, can go.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|(_, module)| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

/// JSON that is safe in a `<script>`, where only a `<` can end the element or open a comment.
fn data(walkthrough: &Walkthrough) -> String {
    let json = serde_json::to_string(walkthrough).expect("all its keys are strings");
    json.replace('<', r"\u003c")
}
