#include "ui/window/rules_page.h"

#include "core/rules/notation.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

constexpr int diagramBoardSize = 9;
constexpr int diagramWidth = 168;

} // namespace

RulesPage::RulesPage(const BoardTheme& theme, double pixelRatio)
    : m_painter({.theme = theme, .showsCoordinates = false}),
      m_pixelRatio(pixelRatio),
      m_page{tr("Rules"), {}}
{
}

HelpPage RulesPage::make(const BoardTheme& theme, double pixelRatio)
{
    RulesPage rules(theme, pixelRatio);
    rules.addText(
        tr("How to play"),
        tr("Black begins. Take turns to put one stone on an empty crossing. The first to make an unbroken "
           "line of five, across, down or on a diagonal, wins. A full board is a draw."));
    rules.addDiagrams(
        Rule::Freestyle,
        {{"c3d4e5f6g7", "d5e4f5e6", tr("Five in a row: Black wins.")},
         {"c5d5e5f5", "b5d4e6", tr("A four: White must block it now.")},
         {"d5e5f5", "e6f4", tr("An open three: block it, or it becomes a four with two open ends.")}});

    rules.addText(Wording::rule(Rule::Freestyle), Wording::ruleSummary(Rule::Freestyle));
    rules.addText(Wording::rule(Rule::Standard), Wording::ruleSummary(Rule::Standard));
    rules.addDiagrams(Rule::Standard, {{"b5c5d5e5f5g5", "c4d6e4f6g4", tr("Six in a row: play goes on.")}});

    rules.addText(Wording::rule(Rule::Renju), Wording::ruleSummary(Rule::Renju));
    rules.addDiagrams(Rule::Renju, {{"c5d5e6e7", "", tr("Double-three")},
                                    {"b5c5d5e6e7e8", "a5e9", tr("Double-four")},
                                    {"b5c5d5f5g5", "", tr("Overline")}});
    rules.addText(
        {}, tr("A cross marks each forbidden point; try one to see why it is forbidden. A five wins even if "
               "the same stone makes a foul. A three counts only if Black could legally make it an open "
               "four. White has no fouls, and also wins with six or more."));
    rules.addText({}, tr("From the fourth move on, a player may pass. Two passes in a row draw the game."));

    rules.addText(Wording::rule(Rule::Caro), Wording::ruleSummary(Rule::Caro));
    rules.addDiagrams(Rule::Caro, {{"c5d5e5f5g5", "b5h5d4f6", tr("Blocked at both ends: play goes on.")},
                                   {"a5b5c5d5e5", "f5b4c6d4", tr("The edge does not block: Black wins.")}});
    rules.addText(Wording::rule(Rule::Caro5), Wording::ruleSummary(Rule::Caro5));
    return rules.m_page;
}

void RulesPage::addText(const QString& heading, const QString& text)
{
    if (!heading.isEmpty())
        m_page.html += "<h2>" + heading.toHtmlEscaped() + "</h2>";
    m_page.html += "<p>" + text.toHtmlEscaped() + "</p>";
}

void RulesPage::addDiagrams(Rule rule, const QList<Diagram>& diagrams)
{
    m_page.html += "<table cellpadding=5><tr>";
    for (const Diagram& diagram : diagrams) {
        const QString name = QString("diagram%1").arg(m_page.images.size());
        m_page.images[name] = draw(rule, diagram);
        m_page.html += QString("<td width=%1><img src=%2 width=%1><br>%3</td>")
                           .arg(diagramWidth)
                           .arg(name, diagram.caption.toHtmlEscaped());
    }
    m_page.html += "</tr></table>";
}

QImage RulesPage::draw(Rule rule, const Diagram& diagram)
{
    Position position({rule, diagramBoardSize});
    for (const auto& [points, colour] :
         {std::pair{diagram.white, Stone::White}, {diagram.black, Stone::Black}}) {
        for (const Move move : parseMoves(points).moves)
            position.setStone(move.point(), colour);
    }
    BoardMarks marks;
    for (const Foul& foul : position.fouls())
        marks += BoardMark::explaining(foul);
    QImage image =
        m_painter.picture(qRound(diagramWidth * m_pixelRatio),
                          {.board = position.board(), .winningLine = position.outcome().line}, marks);
    image.setDevicePixelRatio(m_pixelRatio);
    return image;
}

} // namespace wuzi
