//! The words of a reviewed move: a first page with one verdict and one point, and the details.

use itertools::Itertools;

use super::evaluation::{Evaluation, Forecast};
use super::explanation::{Explanation, Sign};
use super::move_review::{MoveReview, NOTICEABLE_COST, SHORT_WIN};
use super::words::{achievement, gain, line, side};
use crate::coach::Grade;
use crate::rules::connect_four::Variant;
use crate::rules::words::{counted, listed};

impl MoveReview {
    /// The first page: what the move did to the game, and the one thing to see. It points at the
    /// [labels](Explanation::labels) of its explanation.
    pub fn words(&self) -> String {
        match &self.explanation {
            Some(fault) if fault.better.is_some() => {
                format!("{} {fault}", self.verdict()).trim().to_owned()
            }
            Some(praise) => praise.to_string(),
            None => self.plain_words(),
        }
    }

    /// The first page for a listener: it names the cells and lines that it would point at.
    pub(crate) fn words_without_a_board(&self) -> String {
        let Some(explanation) = &self.explanation else { return self.plain_words() };
        let verdict = explanation.better.is_some().then(|| self.verdict());
        let parts = verdict.into_iter().chain(explanation.without_a_board());
        parts.filter(|part| !part.is_empty()).join(" ")
    }

    /// All else that there is to say, a paragraph at a time.
    pub fn details(&self) -> Vec<String> {
        let mut details = Vec::new();
        let explanation = self.explanation.as_ref();
        details.extend(self.rule().map(|rule| format!("Rule: {rule}")));
        details.push(self.results());
        details.extend(self.chance_before.zip(self.chance).map(|(before, after)| {
            let player = side(self.player);
            format!("In ordinary play, {player} scores {before}% before this move and {after}% after it.")
        }));
        if let Some(explanation) = explanation {
            let others =
                explanation.main().other_lines.iter().map(|it| format!("the {}", line(it)));
            let others = listed(others.unique(), "or");
            details.extend(
                (!others.is_empty()).then(|| format!("The game can also end by {others}.")),
            );
            details.extend(explanation.plan().map(ToString::to_string));
            details.extend(explanation.idea.map(|idea| idea.meaning(self.variant)));
        }
        details
    }

    /// Where the cells are that the first page points at, for a reader who has no board.
    pub fn legend(&self) -> Option<String> {
        let labels = self.explanation.as_ref().map(Explanation::labels)?;
        let (numbers, letters): (Vec<_>, Vec<_>) =
            labels.into_iter().partition(|label| matches!(label.sign, Sign::Number(_)));
        let mut parts = Vec::new();
        if !numbers.is_empty() {
            let columns = numbers.iter().map(|label| label.cell.column).join(", then ");
            parts.push(format!("the numbers go to column {columns}"));
        }
        parts.extend(letters.iter().map(|it| format!("{} is {}", it.sign, it.cell.words())));
        (!parts.is_empty()).then(|| format!("({}.)", parts.join("; ")))
    }

    /// The grade in a word, which is the reproach if there is one.
    pub(crate) fn grade_word(&self) -> &'static str {
        self.reproach().unwrap_or(match self.grade {
            Grade::Blunder => "Blunder",
            Grade::Mistake => "Mistake",
            Grade::Inaccuracy => "Inaccuracy",
            Grade::Best => "Best",
            Grade::Good => "Good",
            Grade::Unknown => "Not graded",
        })
    }

    /// A move that is blamed is never called good, although its score is nearly the best.
    pub(crate) fn reproach(&self) -> Option<&'static str> {
        let is_blamed = self.explanation.as_ref().is_some_and(|it| it.better.is_some());
        match self.grade {
            Grade::Good if self.misses_a_short_win() => Some("Slow"),
            Grade::Good if self.is_costly() => Some("Costly"),
            Grade::Unknown if is_blamed => Some("Doubtful"),
            _ => None,
        }
    }

    /// What the move did to the result: `It turned a win into a loss.`
    pub fn effect(&self) -> String {
        use Forecast::{Draw, Loss, Win};
        match (self.played.forecast(), self.best.forecast()) {
            (None, _) => format!("Its score is not proven: the estimate is {}.", self.played),
            (Some(Win(1)), _) => "It won the game.".to_owned(),
            (Some(Draw), Some(Draw)) => "It holds the draw.".to_owned(),
            (Some(Loss(1)), Some(Loss(1))) => "Every move loses at once.".to_owned(),
            (Some(played @ Loss(_)), Some(best)) if played == best => {
                format!("It {played}, and no move holds out longer.")
            }
            (Some(Draw), Some(Win(_))) => "It turned a win into a draw.".to_owned(),
            (Some(Loss(_)), Some(Win(_))) => "It turned a win into a loss.".to_owned(),
            (Some(Loss(_)), Some(Draw)) => "It turned a draw into a loss.".to_owned(),
            (Some(played @ Win(_)), Some(best)) if played != best => format!("It still {played}."),
            (Some(played), _) => format!("It {played}."),
        }
    }

    /// What the better move would have done: `Column 5 wins in 8 turns.`
    pub fn advice(&self) -> Option<String> {
        let better = self.better()?.opening_words();
        Some(match self.best.forecast() {
            Some(_) => format!("{better} {}.", achievement(self.best)),
            None => format!("{better} looks better ({}).", self.best),
        })
    }

    /// What a fault did to the game, unless the point says it. Where proof and practice differ, this
    /// says which matters.
    fn verdict(&self) -> String {
        use Forecast::{Draw, Loss, Win};
        let (player, opponent) = (side(self.player), side(self.player.opponent()));
        let is_near = self.depth().is_some_and(|turns| turns <= SHORT_WIN);
        let is_only_theory = self.chance.is_some() && self.cost() < NOTICEABLE_COST && !is_near;
        match (self.played.forecast(), self.best.forecast()) {
            (Some(Loss(..=1)), _) | (_, Some(Win(1))) => String::new(),
            (Some(Loss(_)), Some(Win(_) | Draw)) if is_only_theory => {
                "This loses, but only a strong opponent profits.".to_owned()
            }
            (Some(Draw), Some(Win(_))) if is_only_theory => {
                "This gives up a win that few would find.".to_owned()
            }
            (Some(Loss(_)), Some(Win(_))) => format!("{player} was winning. Now {opponent} is."),
            (Some(Loss(_)), Some(Draw)) => format!("It was even. Now {opponent} is winning."),
            (Some(Draw), Some(Win(_))) => format!("{player} was winning. Now it is even."),
            (Some(Win(_)), _) if self.misses_a_short_win() => "This misses a quick win.".to_owned(),
            (Some(Win(_)), _) if self.is_costly() => {
                format!("{player} still wins, but now it is hard.")
            }
            (Some(Win(_)), _) => "This wins more slowly.".to_owned(),
            (Some(Loss(_)), _) if is_near => String::new(),
            (Some(Loss(_)), Some(_)) if self.is_costly() => {
                format!("This makes {opponent}'s win much easier.")
            }
            (Some(Loss(_)), Some(_)) => "This loses sooner.".to_owned(),
            (Some(Loss(_)), None) => format!("Now {opponent} is winning."),
            (None, Some(Win(_))) => "This may give up the win.".to_owned(),
            (None | Some(Draw), _) => "This looks weak, though that is not proven.".to_owned(),
        }
    }

    /// The page of a move that has no idea.
    fn plain_words(&self) -> String {
        let result = match self.played.forecast() {
            None => "Its result is not proven.",
            Some(Forecast::Win(1)) => "It wins the game.",
            Some(Forecast::Win(_)) => "It keeps the win.",
            Some(Forecast::Draw) => "It holds the draw.",
            Some(Forecast::Loss(..=1)) if self.played == self.best => "Every move loses at once.",
            Some(Forecast::Loss(_)) if self.played == self.best => "No move holds out longer.",
            Some(Forecast::Loss(_)) => "The game is lost against perfect play.",
        };
        match self.better() {
            Some(better) => {
                format!("{result} {} {}.", better.opening_words(), gain(self.played, self.best))
            }
            None => result.to_owned(),
        }
    }

    /// How the game ends with best play: after the move, and after the better one.
    fn results(&self) -> String {
        let played = format!("With best play from here, {}.", self.result_of(self.played));
        match self.better() {
            Some(better) => {
                format!("{played} After {}, {}.", better.words(), self.result_of(self.best))
            }
            None => played,
        }
    }

    fn result_of(&self, evaluation: Evaluation) -> String {
        let (winner, turns, last_move) = match evaluation.forecast() {
            None => return format!("the estimate for {} is {evaluation}", side(self.player)),
            Some(Forecast::Draw) => return "it is a draw".to_owned(),
            Some(Forecast::Win(turns)) => (self.player, turns - 1, self.number + 2 * turns - 2),
            Some(Forecast::Loss(turns)) => {
                (self.player.opponent(), turns, self.number + 2 * turns - 1)
            }
        };
        let (winner, distance) = (side(winner), counted(turns, "more turn", "more turns"));
        match turns {
            0 => format!("{winner} has won"),
            // A pop can end the game on the loser's move.
            _ if self.variant == Variant::PopOut => format!("{winner} wins in {distance}"),
            _ => format!("{winner} wins in {distance}, at move {last_move} of the game"),
        }
    }
}
