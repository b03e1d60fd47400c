//! As much of Markdown as the manual's tests need.

use journeys::workspace;
use regex::Regex;

pub struct Page {
    /// Its path in the workspace.
    pub name: String,
    /// Each with the number of its first line.
    pub parts: Vec<(usize, Part)>,
}

pub enum Part {
    /// A line outside any block.
    Prose(String),
    /// A fenced block, with what follows its opening fence.
    Block { info: String, lines: Vec<String> },
}

impl Page {
    pub fn all() -> Vec<Self> {
        let mut names = vec!["README.md".to_owned(), "CHANGELOG.md".to_owned()];
        for file in std::fs::read_dir(workspace().join("docs")).unwrap() {
            names.push(format!("docs/{}", file.unwrap().file_name().display()));
        }
        names.sort();
        names
            .iter()
            .map(|name| Self::new(name, &std::fs::read_to_string(workspace().join(name)).unwrap()))
            .collect()
    }

    pub fn new(name: &str, text: &str) -> Self {
        let mut parts = Vec::new();
        let mut lines = (1..).zip(text.lines());
        while let Some((number, line)) = lines.next() {
            let Some(info) = line.trim_start().strip_prefix("```") else {
                parts.push((number, Part::Prose(line.to_owned())));
                continue;
            };
            // A block in a list is indented as a whole.
            let indent = &line[..line.len() - line.trim_start().len()];
            let inside = lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim() != "```");
            let inside = inside.map(|line| line.strip_prefix(indent).unwrap_or(line).to_owned()).collect();
            parts.push((number, Part::Block { info: info.to_owned(), lines: inside }));
        }
        Self { name: name.to_owned(), parts }
    }

    fn prose(&self) -> Vec<&str> {
        let mut prose = Vec::new();
        for (_, part) in &self.parts {
            if let Part::Prose(line) = part {
                prose.push(line.as_str());
            }
        }
        prose
    }

    pub fn needs_real_data(&self) -> bool {
        self.prose().contains(&"<!-- needs: real data -->")
    }

    pub fn links(&self) -> Vec<String> {
        let link = Regex::new(r"\]\(([^) ]+)\)").unwrap();
        link.captures_iter(&self.prose().join(" ")).map(|found| found[1].to_owned()).collect()
    }

    /// What GitHub makes of each heading.
    pub fn anchors(&self) -> Vec<String> {
        let mut anchors = Vec::new();
        for heading in self.prose().iter().filter(|line| line.starts_with('#')) {
            let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            anchor.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
            anchors.push(anchor);
        }
        anchors
    }

    /// The lines of its `sh` blocks, and the code within its sentences.
    pub fn commands_not_run(&self) -> Vec<String> {
        let prose = self.prose().join(" ");
        let mut code: Vec<String> = prose.split('`').skip(1).step_by(2).map(str::to_owned).collect();
        for (_, part) in &self.parts {
            if let Part::Block { info, lines } = part
                && info == "sh"
            {
                code.extend(lines.iter().cloned());
            }
        }
        code
    }
}
