#include "core/game/opening_replay.h"
#include "core/game/opening_wording.h"
#include "core/preparation/score_sheet.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

class SheetReader {
public:
    SheetReader(Position start, ScoreSheet::Reading& reading)
        : m_position(std::move(start)), m_reading(reading)
    {
    }

    void read(const QString& text)
    {
        static const QRegularExpression words(
            R"((?<stay>stay|no\s*swap|不交?[换換])|(?<swap>swap|交?[换換]|⇄)|(?<more>more|[两兩]子)|(?<move>pass|[a-z]\d+))"
            R"(|n?\s*=\s*(?<declared>[1-9]\d?)|(?<declaredAfter>[1-9]\d?)\s*打|(?<number>\d+)\s*(?<dot>[.、:]*))"
            R"(|(?<mark>[!?]{1,2})|(?<open>[(\[{【])|(?<close>[)\]}】])|[^\s,;、]+)",
            QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& word : words.globalMatch(toHalfWidth(text))) {
            m_reading.error = take(word);
            if (!m_reading.error.isEmpty())
                return;
        }
        if (m_isInOffers)
            m_reading.error = ScoreSheet::tr("The offers need a closing bracket.");
    }

private:
    std::vector<ScoreSheet::Entry>& entries() { return m_reading.sheet.entries; }

    static QString quote(const QRegularExpressionMatch& word)
    {
        return printable(word.captured().trimmed().left(20));
    }

    QString unreadable(const QRegularExpressionMatch& word)
    {
        return ScoreSheet::tr("“%1” cannot be read here, after move %2.")
            .arg(quote(word), QString::number(entries().size()));
    }

    QString take(const QRegularExpressionMatch& word)
    {
        const auto has = [&](const char* group) { return word.capturedLength(QString(group)) > 0; };
        if (has("move"))
            return takeMove(word);
        if (has("number"))
            return has("dot") || word.captured("number").toLongLong() == std::ssize(entries()) + 1
                       ? QString()
                       : ScoreSheet::tr(
                             "“%1” is not the number of this move. Write a declared number as =%1.")
                             .arg(quote(word));
        const bool isStep = has("stay") || has("swap") || has("more") || has("declared") ||
                            has("declaredAfter") || has("open");
        if (entries().empty() || (!isStep && !has("mark") && !(has("close") && m_isInOffers)) ||
            (m_isInOffers && !has("close")))
            return unreadable(word);
        OpeningNotes& notes = entries().back().notes;
        m_isInOffers = has("open");
        if (has("mark"))
            entries().back().mark = word.captured();
        else if (has("declared") || has("declaredAfter"))
            notes.declared = word.captured(has("declared") ? "declared" : "declaredAfter").toInt();
        else if (has("stay") || has("swap"))
            notes.choice = has("stay") ? OpeningAct::Kind::Stay : OpeningAct::Kind::Swap;
        else if (has("more"))
            notes.choice = OpeningAct::Kind::Alternative;
        return {};
    }

    QString takeMove(const QRegularExpressionMatch& word)
    {
        const std::optional<Move> move = readMove(word.captured());
        if (!move || (m_isInOffers && move->isPass()))
            return unreadable(word);
        m_position.waiveFoul();
        if (const auto refusal = m_position.check(*move); refusal && refusal != Refusal::Forbidden)
            return ScoreSheet::tr("Move %1: %2")
                .arg(entries().size() + 1)
                .arg(Wording::refusal(*refusal, *move, m_position));
        // A sheet may list only the offers that were not kept.
        if (!entries().empty() && !move->isPass() && (m_isInOffers || !entries().back().notes.offers.empty()))
            entries().back().notes.add({OpeningAct::Kind::Offer, move->point()});
        if (m_isInOffers)
            return {};
        entries().push_back({*move});
        m_reading.places.push_back(word.capturedStart());
        m_position.play(*move);
        return {};
    }

    Position m_position;
    ScoreSheet::Reading& m_reading;
    bool m_isInOffers = false;
};

OpeningReplay replayOf(const ScoreSheet& sheet, Variant variant, Protocol protocol)
{
    std::vector<NotedMove> line;
    line.reserve(sheet.entries.size());
    for (const ScoreSheet::Entry& entry : sheet.entries)
        line.push_back({.move = entry.move, .notes = entry.notes});
    return OpeningReplay::of(protocol, variant, line);
}

/// A player writes down the swaps that there were. So once a sheet has one choice, the others were to stay.
void fillInStays(ScoreSheet& sheet, Variant variant, Protocol protocol)
{
    if (std::ranges::none_of(sheet.entries,
                             [](const ScoreSheet::Entry& entry) { return entry.notes.choice.has_value(); }))
        return;
    for (bool isComplete = false; !isComplete;) {
        isComplete = true;
        for (const OpeningReplay replay = replayOf(sheet, variant, protocol);
             const TakenStep& step : replay.steps()) {
            if (!step.before.isAt(OpeningStep::Kind::Choose))
                continue;
            OpeningNotes& notes = sheet.entries[step.stones - 1].notes;
            if (isComplete && !notes.choice &&
                (notes.offers.empty() || step.before.step().alternative.empty())) {
                // Swap2's second choice shows that two stones were added.
                const bool addsStones = std::ssize(sheet.entries) >= mostOpeningStones &&
                                        sheet.entries[mostOpeningStones - 1].notes.choice &&
                                        protocol == Protocol::Swap2;
                notes.choice = addsStones ? OpeningAct::Kind::Alternative : OpeningAct::Kind::Stay;
                isComplete = false;
            }
        }
    }
}

/// The first thing that the protocol does not allow; empty if there is none.
QString breachOf(const ScoreSheet& sheet, Variant variant, Protocol protocol)
{
    const QString name = OpeningWording::name({protocol});
    const OpeningReplay replay = replayOf(sheet, variant, protocol);
    for (int index = 0; index < std::ssize(sheet.entries); ++index) {
        const OpeningNotes& notes = sheet.entries[index].notes;
        std::vector<OpeningAct> taken;
        bool isPlaced = !replay.isBroken();
        for (const TakenStep& step : replay.steps()) {
            isPlaced |= step.stones == index && step.acts.front().kind == OpeningAct::Kind::Place;
            if (step.stones == index + 1)
                taken.insert(taken.end(), step.acts.begin(), step.acts.end());
        }
        if (!isPlaced)
            return ScoreSheet::tr("%1 does not allow move %2 there.").arg(name).arg(index + 1);
        const bool areOffersAlone = protocol == Protocol::Free && index + 2 == mostOpeningStones;
        for (const OpeningAct& act : notes.acts()) {
            if (std::ranges::count(taken, act) > 0 || (areOffersAlone && act.kind == OpeningAct::Kind::Offer))
                continue;
            if (protocol == Protocol::Free)
                return ScoreSheet::tr("Choose the opening rule that has the step after move %1.")
                    .arg(index + 1);
            if (act.kind == OpeningAct::Kind::Offer)
                return ScoreSheet::tr("%1 does not allow these offers after move %2: with the one that was "
                                      "kept there are too many, two are symmetric, or none are due.")
                    .arg(name)
                    .arg(index + 1);
            return ScoreSheet::tr("%1 has no such swap or number after move %2.").arg(name).arg(index + 1);
        }
    }
    return {};
}

} // namespace

ScoreSheet::Reading ScoreSheet::read(const QString& text, const Position& start, Protocol protocol)
{
    Reading reading;
    if (text.size() > longestText)
        return {.error = tr("A score sheet can have up to %L1 characters.").arg(longestText)};
    SheetReader(start, reading).read(text);
    if (start.board().stoneCount() > 0)
        protocol = Protocol::Free;
    fillInStays(reading.sheet, start.variant(), protocol);
    if (reading.error.isEmpty())
        reading.error = breachOf(reading.sheet, start.variant(), protocol);
    return reading;
}

} // namespace wuzi
