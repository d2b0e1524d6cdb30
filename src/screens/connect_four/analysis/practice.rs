//! Playing on from the position on the board, against a level of one's choice.

use ratatui::style::Style;

use crate::model::{ConnectFourPlay, ConnectFourSetup, Model, Play, Purpose, Seat};
use crate::rules::connect_four::{Game, Player, Rules};
use crate::screens::{Context, Route};
use crate::solvers::connect_four::Level;
use crate::ui::{Key, KeyTable, Need, Panel, Rank, Theme, cycled, disc, text};

/// Who is to play whom.
#[derive(Clone, Copy)]
pub struct Practice {
    player: Player,
    level: Level,
}

impl Practice {
    /// The player has the move, against the level that they last chose for a game.
    pub fn usual(game: &Game, model: &Model) -> Self {
        let level = model.setups.connect_four.seats.iter().find_map(Seat::level);
        let level = level.unwrap_or(ConnectFourSetup::EASY_LEVEL);
        Self { player: game.position().to_move(), level }
    }

    pub fn keys<A: Copy>(self, offer: fn(Self) -> A, take: A, cancel: A) -> KeyTable<A> {
        let stepped = |step| offer(Self { level: cycled(Level::all(), self.level, step), ..self });
        let digit = |level: Level| {
            (Key::Char((b'0' + level.number()).into()), offer(Self { level, ..self }))
        };
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "play", take).rank(Rank::Prominent);
        keys.group("←→", "level", [(Key::Left, stepped(-1)), (Key::Right, stepped(1))])
            .explain("Another level. Its digit chooses it too")
            .rank(Rank::Essential);
        keys.also(Level::all().map(digit));
        keys.key(Key::Tab, "side", offer(Self { player: self.player.opponent(), ..self }))
            .explain("Play the other color")
            .rank(Rank::Essential);
        keys.key(Key::Esc, "cancel", cancel).rank(Rank::Back);
        keys
    }

    pub fn write<A: Copy>(self, rules: Rules, theme: &Theme, panel: &mut Panel<A>) {
        let words = format!(" You, against level {}", self.level);
        let line = vec![
            disc::span(theme, self.player),
            ratatui::text::Span::styled(words, Style::new().bold()),
        ];
        panel.line(Need::Always, line);
        let side = format!("You play on as {}.", text::capitalized(self.player));
        panel.say(Need::Always, &side, Style::new());
        let description = text::capitalized(self.level.description(rules)) + ".";
        panel.paragraph(Need::High, &description, theme.faint());
        panel.paragraph(Need::Low, "It is practice: neither rated nor kept.", theme.faint());
    }

    pub fn begin(self, game: Game, cx: &mut Context) {
        let mut seats = [Seat::Computer(self.level), Seat::Computer(self.level)];
        seats[self.player.index()] = Seat::Here(None);
        let play = ConnectFourPlay::new(game, cx.model.settings.with_usual_names(seats), cx.seed());
        let id = cx.new_game(Play::ConnectFour(play), Purpose::Exercise);
        cx.open(Route::PlayOn(id));
    }
}
