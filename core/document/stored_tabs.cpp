#include "core/document/stored_tabs.h"

#include "core/library/played_games.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"

#include <QJsonArray>

namespace wuzi {
namespace {

constexpr int tabsFormatVersion = 1;

} // namespace

StoredTab StoredTab::fromJson(const QJsonObject& json)
{
    return {{json["game"].toString()},
            RecordSource::fromJson(json["source"].toObject()),
            json["draft"].toString(),
            RecordPlace::fromJson(json["place"].toObject()),
            json["heading"].toString(),
            json["modified"].toBool(),
            json["browsing"].toBool(),
            json["front"].toBool(),
            readMoves(json["tried"].toString()).moves,
            RecordPlace::fromJson(json["triedFrom"].toObject()),
            json["tree"].isBool() ? std::optional(json["tree"].toBool()) : std::nullopt};
}

QString StoredTab::name() const
{
    if (game.isNull())
        return heading.isEmpty() ? DocumentData{.source = source}.name() : heading;
    const Games root = readSgf(heading.toUtf8()).games;
    return root.isEmpty() ? game.name : PlayedGames::titleOf(root.first());
}

QJsonObject StoredTab::toJson() const
{
    return {{"game", game.name},
            {"source", source.toJson()},
            {"draft", draftKey},
            {"place", place.toJson()},
            {"heading", heading},
            {"modified", isModified},
            {"browsing", isBrowsing},
            {"front", isInFront},
            {"tried", toQString(tried)},
            {"triedFrom", triedFrom.toJson()},
            {"tree", showsTree ? QJsonValue(*showsTree) : QJsonValue()}};
}

QList<StoredTab> StoredTabs::takeAll()
{
    QList<StoredTab> tabs;
    const auto takeInto = [&](SlotFile& file) {
        const auto json =
            file.take([](const QJsonObject& each) { return each["formatVersion"] == tabsFormatVersion; });
        for (const auto& tab : json.value_or(QJsonObject()).value("tabs").toArray())
            tabs << StoredTab::fromJson(tab.toObject());
        return json.has_value();
    };
    // Where no lock can be written, the same file would be found again and again.
    qsizetype others = QDir(m_folder).entryList({"*.json"}).size() - 1;
    takeInto(m_own);
    for (SlotFile other(m_folder); others > 0 && takeInto(other); other = SlotFile(m_folder), --others)
        m_taken.push_back(std::move(other));
    return tabs;
}

QString StoredTabs::write(const QList<StoredTab>& tabs)
{
    if (tabs.isEmpty() && m_taken.empty()) {
        m_own.remove();
        m_written.reset();
        return {};
    }
    QJsonArray list;
    for (const StoredTab& tab : tabs)
        list << tab.toJson();
    if (list == m_written)
        return {};
    QString error = m_own.write({{"formatVersion", tabsFormatVersion}, {"tabs", list}});
    if (error.isEmpty())
        m_written = list;
    for (; error.isEmpty() && !m_taken.empty(); m_taken.pop_back())
        m_taken.back().remove();
    return error;
}

} // namespace wuzi
