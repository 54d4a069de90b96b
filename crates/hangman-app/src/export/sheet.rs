//! CSV in which no cell can act as a formula.

pub struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    pub fn new(header: &[String]) -> Self {
        let writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        let mut sheet = Self(writer);
        sheet.add(header);
        sheet
    }

    pub fn add(&mut self, cells: &[String]) {
        let as_text = |cell: &String| {
            let is_formula = cell
                .trim_start()
                .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            format!("{}{cell}", if is_formula { "'" } else { "" })
        };
        self.0
            .write_record(cells.iter().map(as_text))
            .expect("rows are as wide as the header");
    }

    pub fn into_text(self) -> String {
        let bytes = self.0.into_inner().expect("writing to memory succeeds");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// With the mark that Excel needs to read a file as UTF-8.
    pub fn into_file(self) -> String {
        format!("\u{feff}{}", self.into_text())
    }
}
