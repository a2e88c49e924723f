#include "ui/help/help_layout.h"

#include "core/rules/notation.h"
#include "ui/board/board_painter.h"

namespace wuzi {
namespace {

constexpr int diagramWidth = 200;
constexpr int diagramsInRow = 3;

BoardScene diagramScene(const HelpDiagram& diagram)
{
    const Position position = diagram.position();
    return {.board = position.board(), .winningLine = position.outcome().line};
}

BoardMark diagramBadge(Point point, char label)
{
    return {.point = point, .shape = BoardMark::Shape::Estimate, .text = QChar(label), .isAccented = true};
}

BoardMarks diagramMarks(const HelpDiagram& diagram)
{
    const Position position = diagram.position();
    const Point centre = position.board().centre();
    BoardMarks marks;
    for (const Point point : position.board().points()) {
        const int distance =
            std::max(std::abs(point.column - centre.column), std::abs(point.row - centre.row));
        if (distance >= diagram.shadedFrom && distance <= diagram.shadedTo)
            marks << BoardMark{.point = point, .shape = BoardMark::Shape::Shade};
    }
    for (const Foul& foul : position.fouls())
        marks += BoardMark::explaining(foul);
    // As marks, since the scene's own numbers give way to the shading.
    int number = 0;
    for (const Move move : parseMoves(diagram.moves).moves)
        marks << BoardMark{.point = move.point(), .text = QString::number(++number)};
    for (const Move offer : parseMoves(diagram.offers).moves)
        marks << diagramBadge(offer.point(), '5');
    char letter = 'A';
    for (const Move move : parseMoves(diagram.letters).moves)
        marks << diagramBadge(move.point(), letter++);
    return marks;
}

/// Nothing for no text.
QString htmlElement(const QString& tag, const QString& text)
{
    return text.isEmpty() ? QString() : QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString diagramCell(const HelpDiagram& diagram, const QString& image)
{
    QStringList lines{QString("<img src=%1 width=%2>").arg(image).arg(diagramWidth),
                      htmlElement("b", diagram.name), diagram.caption.toHtmlEscaped()};
    lines.removeAll(QString());
    return QString("<td width=%1>").arg(diagramWidth) + lines.join("<br>") + "</td>";
}

} // namespace

HelpPage layOutHelp(const QString& title, const QList<HelpSection>& sections, const BoardTheme& theme,
                    double pixelRatio)
{
    BoardPainter painter({.theme = theme, .showsCoordinates = false});
    HelpPage page{title, {}};
    for (const HelpSection& section : sections) {
        page.html += htmlElement("h2", section.heading) + htmlElement("p", section.text);
        QString steps;
        for (const QString& step : section.steps)
            steps += htmlElement("li", step);
        if (!steps.isEmpty())
            page.html += "<ul>" + steps + "</ul>";

        for (qsizetype first = 0; first < section.diagrams.size(); first += diagramsInRow) {
            page.html += "<table cellpadding=6><tr>";
            for (const HelpDiagram& diagram : section.diagrams.mid(first, diagramsInRow)) {
                const QString name = QString("diagram%1").arg(page.images.size());
                QImage& image = page.images[name];
                image = painter.picture(qRound(diagramWidth * pixelRatio), diagramScene(diagram),
                                        diagramMarks(diagram));
                image.setDevicePixelRatio(pixelRatio);
                page.html += diagramCell(diagram, name);
            }
            page.html += "</tr></table>";
        }
    }
    return page;
}

} // namespace wuzi
