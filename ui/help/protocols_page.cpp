#include "ui/help/protocols_page.h"

#include "core/game/opening_wording.h"

namespace wuzi {
namespace {

QString protocolHeading(Protocol protocol)
{
    return OpeningWording::name({protocol});
}

QString protocolSummary(Protocol protocol)
{
    return OpeningWording::summary({protocol});
}

} // namespace

QList<HelpSection> ProtocolsPage::sections()
{
    const HelpSection introduction{
        .heading = tr("A fair start"),
        .text = tr(
            "Black moves first, and between strong players that is enough to win. An opening protocol evens "
            "things out: it limits the first stones, or lets you swap colours. You choose one when you start "
            "a new game, and Wuzi guides you through it. The diagrams show the middle of the board.")};
    return QList{introduction} + forAnyRule() + forRenju() + QList{namedOpenings()};
}

QList<HelpSection> ProtocolsPage::forAnyRule()
{
    return {
        {.heading = protocolHeading(Protocol::Balanced), .text = protocolSummary(Protocol::Balanced)},
        {.heading = protocolHeading(Protocol::Pro),
         .text = protocolSummary(Protocol::Pro),
         .diagrams = {{.caption = tr("Move 3 may go on any shaded point, or farther out."),
                       .moves = "e5f6h4",
                       .shadedFrom = 3,
                       .shadedTo = 4}}},
        {.heading = protocolHeading(Protocol::LongPro),
         .text = protocolSummary(Protocol::LongPro),
         .diagrams = {{.caption = tr("Move 3 is one line farther away."),
                       .moves = "e5f6i4",
                       .shadedFrom = 4,
                       .shadedTo = 4}}},
        {.heading = protocolHeading(Protocol::OneStone),
         .text = protocolSummary(Protocol::OneStone),
         .diagrams = {{.caption = tr("Start away from the centre, or your opponent will take Black."),
                       .moves = "b3"}}},
        {.heading = protocolHeading(Protocol::Swap),
         .text = tr("One player places three stones, two black and one white. The other chooses a colour, "
                    "and White plays move 4."),
         .diagrams = {{.caption = tr("Make it as even as you can: your opponent will take the better side."),
                       .moves = "c4e5g7"}}},
        {.heading = protocolHeading(Protocol::Swap2),
         .text = tr("The usual opening of Gomoku tournaments. One player places three stones, and the other "
                    "has three choices:"),
         .steps = {tr("Take Black."), tr("Take White, and play move 4."),
                   tr("Place moves 4 and 5, and let the first player choose a colour.")},
         .diagrams = {
             {.caption = tr("The first player places three stones."), .moves = "c4e5g7"},
             {.caption = tr("The second adds two, and hands the choice back."), .moves = "c4e5g7f4d6"}}}};
}

QList<HelpSection> ProtocolsPage::forRenju()
{
    return {
        {.heading = protocolHeading(Protocol::Rif),
         .text = tr("For Renju, as are the three that follow. Black must offer a choice of fifth moves, and "
                    "so cannot count on the best one."),
         .steps =
             {tr("The first player places move 1 in the centre, move 2 within the central 3×3, and move 3 "
                 "within the central 5×5."),
              tr("The other player may swap colours. White then plays move 4 anywhere."),
              tr("Black offers two fifth moves that are not symmetric. White keeps one, and plays move 6.")},
         .diagrams =
             {{.caption = tr("Move 2 goes within the central 3×3."), .moves = "e5e6", .shadedTo = 1},
              {.caption = tr("Move 3 goes within the central 5×5."), .moves = "e5e6f6", .shadedTo = 2},
              {.caption = tr("Two fifth moves are on offer."), .moves = "e5e6f6d4", .offers = "f5f4"}}},
        {.heading = protocolHeading(Protocol::Yamaguchi),
         .steps = {tr("The first player places three stones as in RIF, and declares how many fifth moves "
                      "there will be."),
                   tr("The other player may swap colours. White then plays move 4 anywhere."),
                   tr("Black offers that many fifth moves. White keeps one, and plays move 6.")},
         .diagrams = {{.caption = tr("Three were declared. The more there are, the better for White."),
                       .moves = "e5f6f4d6",
                       .offers = "g5e3f3"}}},
        {.heading = protocolHeading(Protocol::Soosorv),
         .steps = {tr("The first player places three stones as in RIF, and the other may swap colours."),
                   tr("White plays move 4 anywhere, and declares from one to eight fifth moves. The other "
                      "player may swap."),
                   tr("Black offers that many fifth moves. White keeps one, and plays move 6.")},
         .diagrams = {{.caption = tr("White declared four, after playing move 4."),
                       .moves = "e5e6g7f6",
                       .offers = "d6g6f4d4"}}},
        {.heading = protocolHeading(Protocol::Taraguchi),
         .steps =
             {tr("Moves 1 to 4 go in the centre, and then within the central 3×3, 5×5 and 7×7. After each, "
                 "the other player may swap colours."),
              tr("Black then plays move 5 within the central 9×9, and the other player may swap once more."),
              tr("Or, with no swap after move 4, Black offers ten fifth moves anywhere. White keeps one, and "
                 "plays move 6.")},
         .diagrams = {
             {.caption = tr("Move 4 goes within the central 7×7."), .moves = "e5f6g5d4", .shadedTo = 3},
             {.caption = tr("Ten fifth moves are on offer."),
              .moves = "e5f6g5d4",
              .offers = "f5d5e4f4e6g6g4d6e3h5"}}}};
}

HelpSection ProtocolsPage::namedOpenings()
{
    return {.heading = tr("The 26 named openings"),
            .text =
                tr("Leaving out turns and reflections, the first three stones of Renju can lie in 26 ways. "
                   "Each is named after a star or a moon, and you can start a game from any of them."),
            .diagrams = {{.name = tr("Direct, D1 to D13"),
                          .caption = tr("Move 2 is straight beside move 1. This is D4, Kagetsu."),
                          .moves = "e5e6f6"},
                         {.name = tr("Indirect, I1 to I13"),
                          .caption = tr("Move 2 is diagonally beside move 1. This is I7, Hogetsu."),
                          .moves = "e5f6f4"}}};
}

} // namespace wuzi
