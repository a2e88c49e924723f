#include "ui/kit/elision.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

/// The start and the end of the number or point that a cut at `place` would split; else `place` twice.
std::pair<qsizetype, qsizetype> figureAround(const QString& text, qsizetype place)
{
    // As in "h10", "2,616", "1:05", "54%" and "W17?".
    static const QRegularExpression figure(R"([A-Za-z]?\d+(?:[.,:\x{a0}\x{202f}\x{2019}]\d+)*[%?]?)");
    for (auto matches = figure.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (match.capturedStart() >= place)
            break;
        if (match.capturedEnd() > place)
            return {match.capturedStart(), match.capturedEnd()};
    }
    return {place, place};
}

QString keepingEnds(const QString& text, qsizetype head, qsizetype tail)
{
    return text.left(figureAround(text, head).first) + u'…' +
           text.mid(figureAround(text, text.size() - tail).second);
}

} // namespace

QString elided(const QFontMetricsF& metrics, const QString& text, Qt::TextElideMode mode, double width)
{
    QString cut = metrics.elidedText(text, mode, width);
    if (cut == text || cut.isEmpty())
        return cut;
    const qsizetype head = std::ranges::mismatch(text, std::as_const(cut)).in1 - text.begin();
    const qsizetype tail =
        std::mismatch(text.rbegin(), text.rend(), cut.crbegin(), cut.crend()).first - text.rbegin();
    return keepingEnds(text, mode == Qt::ElideLeft ? 0 : head, mode == Qt::ElideRight ? 0 : tail);
}

QString elidedAfter(const QString& text, qsizetype length)
{
    return text.size() > length ? keepingEnds(text, length, 0) : text;
}

QString firstThatFits(const QFontMetricsF& metrics, const QStringList& forms, double width)
{
    const auto fitting = std::ranges::find_if(
        forms, [&](const QString& form) { return metrics.horizontalAdvance(form) <= width; });
    return fitting == forms.end() ? forms.last() : *fitting;
}

} // namespace wuzi
