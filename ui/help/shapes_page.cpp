#include "ui/help/shapes_page.h"

namespace wuzi {

QList<HelpSection> ShapesPage::sections()
{
    return {twosAndThrees(), fours(), doubleThreats(), tactics()};
}

HelpSection ShapesPage::twosAndThrees()
{
    return {.heading = tr("Twos and threes"),
            .text = tr("Every five grows from these. A shape counts across, down or on a diagonal, and only "
                       "where there is room for five."),
            .diagrams = {
                {.name = tr("Open two"),
                 .caption = tr("One more stone makes an open three. Collect these early in the game."),
                 .black = "d5e5"},
                {.name = tr("Split two"),
                 .caption = tr("An open two with a gap. A stone at A makes an open three."),
                 .black = "d5f5",
                 .letters = "e5"},
                {.name = tr("Closed two"),
                 .caption = tr("It is blocked at one end, so it can only become a closed three."),
                 .black = "d5e5",
                 .white = "c5"},
                {.name = tr("Open three"),
                 .caption = tr("A or B makes an open four. Block it now, unless you have a four to play."),
                 .black = "d5e5f5",
                 .letters = "c5g5"},
                {.name = tr("Split three"),
                 .caption = tr("An open three with a gap, at A. Block it in the gap or at either end."),
                 .black = "c5d5f5",
                 .letters = "e5"},
                {.name = tr("Closed three"),
                 .caption = tr("It can become a four, but not an open four. It is no threat yet, so save it "
                               "for an attack."),
                 .black = "d5e5f5",
                 .white = "c5"}}};
}

HelpSection ShapesPage::fours()
{
    return {.heading = tr("Fours"),
            .text = tr(
                "A four is one stone away from five. Block it at once, unless you can make five yourself."),
            .diagrams = {{.name = tr("Four"),
                          .caption = tr("Only A makes five, so White must block there."),
                          .black = "c5d5e5f5",
                          .white = "b5",
                          .letters = "g5"},
                         {.name = tr("Split four"),
                          .caption = tr("A four with a gap, at A. It is just as urgent, and easier to miss."),
                          .black = "c5d5f5g5",
                          .letters = "e5"},
                         {.name = tr("Open four"),
                          .caption = tr("Both A and B make five, and White can block only one."),
                          .black = "c5d5e5f5",
                          .letters = "b5g5"}}};
}

HelpSection ShapesPage::doubleThreats()
{
    return {.heading = tr("Two threats at once"),
            .text = tr("This is how most games are won. In Renju, the four-three is the only one of these "
                       "that Black may play."),
            .diagrams = {
                {.name = tr("Four-three"),
                 .caption = tr("Move 1 makes a four and an open three. White blocks the four, and the three "
                               "becomes an open four."),
                 .black = "b5c5d5e6e7",
                 .white = "a5",
                 .moves = "e5"},
                {.name = tr("Double-three"),
                 .caption = tr("Move 1 makes two open threes. Only a four of White’s own can gain time."),
                 .black = "c5d5e6e7",
                 .moves = "e5"},
                {.name = tr("Double-four"),
                 .caption = tr("Move 1 makes two fours, and White can block only one."),
                 .black = "b5c5d5e6e7e8",
                 .white = "a5e9",
                 .moves = "e5"}}};
}

HelpSection ShapesPage::tactics()
{
    return {
        .heading = tr("Attack and defence"),
        .text = tr("While every move of yours needs an answer, you have the initiative. Keep it, and your "
                   "opponent has no time to attack."),
        .diagrams = {
            {.name = tr("Win by fours (VCF)"),
             .caption =
                 tr("Every move is a four. Move 1 prepares the four-three at 3, and 5 is an open four."),
             .black = "b2c2d2e3e4c5d5",
             .white = "a2e1",
             .moves = "e2f2e5e6b5"},
            {.name = tr("Win by threats (VCT)"),
             .caption =
                 tr("Open threes force a reply too. The split three at 1 prepares the double-three at 3."),
             .black = "b3c3e5c6d6",
             .moves = "e3d3e6"},
            {.name = tr("Quiet threat"),
             .caption = tr("Move 1 is neither a four nor an open three, yet it threatens a four-three at A."),
             .black = "b5c5d5e7",
             .white = "a5",
             .moves = "e6",
             .letters = "e5"},
            {.name = tr("Counter-four"),
             .caption = tr("White blocks at 2 and makes a four. Black must answer at A, so White has time to "
                           "stop the three."),
             .black = "b5c5d5e6e7f1",
             .white = "a5f2f3f4",
             .moves = "e5f5",
             .letters = "f6"},
            {.name = tr("Foul trap"),
             .caption = tr("In Renju, White wins with a four whose only block is forbidden to Black."),
             .rule = Rule::Renju,
             .black = "d5f5e4e6",
             .white = "b2c3d4f6"}}};
}

} // namespace wuzi
