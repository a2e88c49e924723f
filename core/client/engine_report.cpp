#include "core/client/engine_report.h"

#include "core/gomocup/wire.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>

namespace wuzi {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// "J7 K7", "Xg5 Oi6", "j9k9" or "[6,8] [7,8]", at the end of a message.
std::vector<Point> pointsWrittenIn(const QString& message)
{
    static const QRegularExpression tail(
        R"((?:\||\bpv|\b(?:best)?line)[:=]? ((?: *(?:[XO]?[a-w]\d\d?|\[\d\d?,\d\d?\]))++)$)", anyCase);
    static const QRegularExpression point(R"(([a-w])(\d\d?)|\[(\d+),(\d+))", anyCase);
    std::vector<Point> points;
    for (const QRegularExpressionMatch& match : point.globalMatch(tail.match(message).captured(1))) {
        if (match.hasCaptured(1))
            points.push_back(
                {match.captured(1).toLower()[0].unicode() - u'a', match.captured(2).toInt() - 1});
        else
            points.push_back({match.captured(3).toInt(), match.captured(4).toInt()});
    }
    return points;
}

double worthOf(const EngineCandidate& candidate)
{
    const auto five = candidate.five();
    if (!five)
        return candidate.chance().value_or(0.5);
    // The nearer a five, the further beyond any chance.
    const double nearness = 1.0 / five->plies.value_or(std::numeric_limits<int>::max());
    return five->isOwn ? 1 + nearness : -nearness;
}

bool isNearAStone(const Board& board, Point point)
{
    for (int column = -2; column <= 2; ++column) {
        for (int row = -2; row <= 2; ++row) {
            if (board.at(point + Direction{column, row}) != Stone::None)
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<EngineCandidate::Five> EngineCandidate::five() const
{
    static const QRegularExpression mate(R"(^(?:(-[mv]|l)|\+?[mv]|w)(?:(\d{1,3})|\*)$)", anyCase);
    const auto match = mate.match(evaluation);
    if (!match.hasMatch())
        return std::nullopt;
    return Five{!match.hasCaptured(1),
                match.hasCaptured(2) ? std::optional(std::max(1, match.captured(2).toInt())) : std::nullopt};
}

std::optional<double> EngineCandidate::chance() const
{
    if (const auto announced = five())
        return announced->isOwn ? 1 : 0;
    bool isNumber = false;
    const double number = QString(evaluation).remove(u'%').toDouble(&isNumber);
    if (!isNumber)
        return std::nullopt;
    const bool isPercent = evaluation.contains(u'%') || evaluation.contains(u'.');
    return std::clamp(isPercent ? number / 100 : 1 / (1 + std::exp(-number / scale)), 0.0, 1.0);
}

EngineMessages::EngineMessages()
{
    using enum Notation::Counting;
    // Of those that explain an engine equally well, the first counts. These three are the common ones.
    std::vector symmetries{Symmetry::Identity, Symmetry::MirrorTopBottom, Symmetry::MirrorAntidiagonal};
    for (const Symmetry symmetry : allSymmetries) {
        if (std::ranges::find(symmetries, symmetry) == symmetries.end())
            symmetries.push_back(symmetry);
    }
    for (const auto counting : {Plain, SkipsI, RowsFromZero}) {
        for (const Symmetry symmetry : symmetries)
            m_notations.push_back({symmetry, counting});
    }
}

void EngineMessages::beginSearch(const Position& position)
{
    m_position = position;
    m_heard.clear();
    m_latest = {};
    m_played.reset();
    m_plainLine.clear();
    m_hasComparedLine = false;
}

void EngineMessages::hear(const QString& message)
{
    static const QRegularExpression listed(R"(\(\d+\) (\S+) \| (\d+))");
    static const QRegularExpression depth(R"(\bdep(?:th)?[ =](\d+))", anyCase);
    static const QRegularExpression evaluation(
        R"(\b(?:eval|ev|val|score|win ?rate)[ =:]+([-+]?[mvwl]?\d+(?:\.\d+)?%?|[-+]?m\*))", anyCase);

    if (message.startsWith(u"INFO BESTLINE "))
        return takePlainLine(message.section(u' ', 2));
    static const QRegularExpression detail(R"(^INFO ([A-Z]+) (\S+))");
    if (const auto match = detail.match(message); match.hasMatch())
        return learnScale(match.captured(1), match.captured(2).toDouble());
    EngineCandidate values = m_latest;
    const auto entry = listed.match(message);
    if (entry.hasMatch()) {
        values = {entry.captured(2).toInt(), entry.captured(1)};
    } else {
        if (const auto match = depth.match(message); match.hasMatch())
            values.depth = match.captured(1).toInt();
        if (const auto match = evaluation.match(message); match.hasMatch())
            values.evaluation = match.captured(1);
        m_latest = values;
    }
    Written line = pointsWrittenIn(message);
    if (line.empty())
        return;
    compareWithPlainLine(line);
    const auto same =
        std::ranges::find(m_heard, line.front(), [](const Heard& each) { return each.line.front(); });
    const bool isListed = entry.hasMatch() || (same != m_heard.end() && same->isListed);
    // A search that is cut short may close with only the start of its line.
    if (same != m_heard.end() && std::ranges::mismatch(line, same->line).in1 == line.end())
        line = same->line;
    if (same != m_heard.end())
        m_heard.erase(same);
    m_heard.insert(m_heard.begin(), {values, line, isListed});
}

void EngineMessages::takePlainLine(const QString& text)
{
    m_plainLine.clear();
    for (const QStringList points = text.split(u' ', Qt::SkipEmptyParts); const QString& point : points) {
        const auto numbers = gomocup::parseNumbers(point, 2);
        if (const auto move =
                numbers ? gomocup::moveFromWire(numbers->at(0), numbers->at(1), m_position.board().size())
                        : std::nullopt)
            m_plainLine.push_back(*move);
    }
}

void EngineMessages::compareWithPlainLine(const Written& written)
{
    // Shorter lines fit several notations by chance. It outweighs all that a search can show otherwise.
    constexpr std::size_t leastTellingLength = 3;
    constexpr int creditForPlainLine = 100'000;
    if (m_hasComparedLine || m_plainLine.size() < leastTellingLength)
        return;
    for (Notation& notation : m_notations) {
        if (translated(written, notation) != m_plainLine)
            continue;
        notation.credit += creditForPlainLine;
        m_hasComparedLine = true;
    }
}

void EngineMessages::learnScale(const QString& key, double value)
{
    if (key == u"EVAL")
        m_statedPoints = value;
    // Near the middle and the ends, the rate has too few digits to tell the scale.
    const double lead = std::abs(value - 0.5);
    if (key == u"WINRATE" && lead > 0.01 && lead < 0.499 && m_statedPoints * (value - 0.5) > 0)
        m_scale = m_statedPoints / std::log(value / (1 - value));
}

void EngineMessages::endSearch(Move played)
{
    m_played = played;
    const std::vector<Heard> lines = current();
    for (Notation& notation : m_notations)
        notation.credit += creditFor(notation, lines);
}

std::vector<EngineCandidate> EngineMessages::candidates(int count) const
{
    std::vector<EngineCandidate> found;
    for (const Heard& heard : likeliest().credit > 0 ? current() : std::vector<Heard>()) {
        EngineCandidate candidate = heard.values;
        candidate.line = translated(heard.line, likeliest());
        if (!candidate.line.empty())
            found.push_back(candidate);
    }
    const auto isPlayed = [this](const EngineCandidate& each) { return each.line.front() == m_played; };
    // Otherwise the messages are about something else: some engines repeat old ones after a book move.
    if (m_played && std::ranges::none_of(found, isPlayed))
        found = {{m_latest.depth, m_latest.evaluation, {*m_played}}};
    for (EngineCandidate& each : found)
        each.scale = m_scale;
    std::ranges::stable_partition(found, isPlayed);
    found.resize(std::min<std::size_t>(found.size(), count));
    std::ranges::stable_sort(found, std::greater(), [&](const EngineCandidate& each) {
        return std::pair(isPlayed(each), worthOf(each));
    });
    return found;
}

/// As far as it is legal.
std::vector<Move> EngineMessages::translated(const Written& written, const Notation& notation) const
{
    constexpr int letterI = 'i' - 'a';
    std::vector<Move> line;
    Position after = m_position;
    for (Point point : written) {
        if (notation.counting == Notation::Counting::SkipsI && point.column == letterI)
            break;
        point.column -= notation.counting == Notation::Counting::SkipsI && point.column > letterI ? 1 : 0;
        point.row += notation.counting == Notation::Counting::RowsFromZero ? 1 : 0;
        const Move move = transformed(point, notation.symmetry, after.board().size());
        if (after.check(move))
            break;
        line.push_back(move);
        after.play(move);
    }
    return line;
}

std::vector<EngineMessages::Heard> EngineMessages::current() const
{
    std::vector<Heard> lines = m_heard;
    std::ranges::stable_sort(lines, std::greater(), [](const Heard& each) {
        return std::pair(each.values.depth, worthOf(each.values));
    });
    // An engine that gives no depth has only its last word.
    if (!lines.empty() && lines.front().values.depth == 0 && !m_heard.front().isListed)
        return {m_heard.front()};
    // A list is worked through one move at a time, so its later entries lag a depth behind.
    const int deepest = lines.empty() ? 0 : lines.front().values.depth;
    std::erase_if(lines,
                  [&](const Heard& each) { return each.values.depth < deepest - (each.isListed ? 1 : 0); });
    return lines;
}

int EngineMessages::creditFor(const Notation& notation, const std::vector<Heard>& lines) const
{
    // It outweighs any length of line, and counts twice for the best line and for the engine's last word,
    // which differ when a list is cut short.
    constexpr int creditForPlayedMove = 1000;
    int credit = 0;
    for (const Heard& heard : lines) {
        const std::vector<Move> line = translated(heard.line, notation);
        if (!line.empty() && line.front() == m_played)
            credit += &heard == &lines.front() || heard.line == m_heard.front().line ? 2 * creditForPlayedMove
                                                                                     : creditForPlayedMove;
        Board board = m_position.board();
        for (const Move move : line) {
            credit += isNearAStone(board, move.point()) ? 2 : 1;
            board.set(move.point(), Stone::Black);
        }
    }
    return credit;
}

const EngineMessages::Notation& EngineMessages::likeliest() const
{
    return *std::ranges::max_element(m_notations, {}, &Notation::credit);
}

} // namespace wuzi
