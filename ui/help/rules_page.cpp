#include "ui/help/rules_page.h"

#include "core/text/wording.h"
#include "ui/help/help_layout.h"
#include "ui/help/protocols_page.h"
#include "ui/help/shapes_page.h"

namespace wuzi {

HelpPage RulesPage::make(const BoardTheme& theme, double pixelRatio)
{
    const auto sequel = [&](const QString& title, QList<HelpSection> (*content)()) {
        return HelpPage::Sequel{title, [=] { return layOutHelp(title, content(), theme, pixelRatio); }};
    };
    HelpPage page = layOutHelp(tr("Rules"), sections(), theme, pixelRatio);
    page.sequels = {sequel(tr("Shapes"), ShapesPage::sections),
                    sequel(tr("Opening rules"), ProtocolsPage::sections)};
    return page;
}

QList<HelpSection> RulesPage::sections()
{
    using enum Rule;
    const auto about = [](Rule rule, const QList<HelpDiagram>& diagrams = {}) {
        return HelpSection{
            .heading = Wording::rule(rule), .text = Wording::ruleSummary(rule), .diagrams = diagrams};
    };
    return {
        {.heading = tr("How to play"),
         .text = tr(
             "Black begins. Take turns to put one stone on an empty crossing. The first to make an unbroken "
             "line of five, across, down or on a diagonal, wins. A full board is a draw."),
         .diagrams =
             {{.caption = tr("Five in a row: Black wins."), .black = "c3d4e5f6g7", .white = "d5e4f5e6"},
              {.caption = tr("A four: White must block it now."), .black = "c5d5e5f5", .white = "b5d4e6"},
              {.caption = tr("An open three: block it, or it becomes a four with two open ends."),
               .black = "d5e5f5",
               .white = "e6f4"}}},
        about(Freestyle),
        about(Standard, {{.caption = tr("Six in a row: play goes on."),
                          .rule = Standard,
                          .black = "b5c5d5e5f5g5",
                          .white = "c4d6e4f6g4"}}),
        about(Renju, {{.caption = tr("Double-three"), .rule = Renju, .black = "c5d5e6e7"},
                      {.caption = tr("Double-four"), .rule = Renju, .black = "b5c5d5e6e7e8", .white = "a5e9"},
                      {.caption = tr("Overline"), .rule = Renju, .black = "b5c5d5f5g5"}}),
        {.text =
             tr("A cross marks each forbidden point; try one to see why it is forbidden. A five wins even if "
                "the same stone makes a foul. A three counts only if Black could legally make it an open "
                "four. White has no fouls, and also wins with six or more.")},
        {.text = tr("From the fourth move on, a player may pass. Two passes in a row draw the game.")},
        about(Caro, {{.caption = tr("Blocked at both ends: play goes on."),
                      .rule = Caro,
                      .black = "c5d5e5f5g5",
                      .white = "b5h5d4f6"},
                     {.caption = tr("The edge does not block: Black wins."),
                      .rule = Caro,
                      .black = "a5b5c5d5e5",
                      .white = "f5b4c6d4"}}),
        about(Caro5)};
}

} // namespace wuzi
