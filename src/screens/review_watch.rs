use crate::model::Model;

/// Tells a screen when to read the files again, because reviews in the background added to them.
#[derive(Default)]
pub struct ReviewWatch {
    were_running: bool,
}

impl ReviewWatch {
    pub fn notice(&mut self, model: &Model) {
        self.were_running = model.scheduler.intake().is_some();
    }

    pub fn have_just_ended(&mut self, model: &Model) -> bool {
        let were_running = self.were_running;
        self.notice(model);
        were_running && !self.were_running
    }
}
