#pragma once

#include "core/document/document_data.h"
#include "core/game/shared_record.h"
#include "core/support/slot_file.h"

#include <QDir>
#include <QJsonArray>

namespace wuzi {

/// What it takes to bring a tab back after a restart.
struct StoredTab {
    static StoredTab fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    QString name() const;

    /// For one of my games; the source and the draft are then empty.
    GameId game{};
    RecordSource source{};
    QString draftKey{};
    RecordPlace place{};
    /// The root of one of my games, as SGF, which is enough to name it in any language. For a record
    /// with no file, its name, if it has one.
    QString heading{};
    bool isModified = false;
    bool isBrowsing = false;
    bool isInFront = false;
    /// Moves that were being tried, and where they begin.
    std::vector<Move> tried{};
    RecordPlace triedFrom{};
    std::optional<bool> showsTree{};
};

/// The file that lists one window's tabs.
class StoredTabs {
public:
    explicit StoredTabs(const QDir& dataFolder) : m_folder(dataFolder.absoluteFilePath("tabs")) {}

    /// Takes over the tabs of every window that is no longer open, those of the last first.
    QList<StoredTab> takeAll();
    /// Returns the cause of a failure, or an empty string.
    QString write(const QList<StoredTab>& tabs);

private:
    QString m_folder;
    SlotFile m_own{m_folder};
    std::optional<QJsonArray> m_written;
    /// Other windows' files, which go once their tabs are in this one's.
    std::vector<SlotFile> m_taken;
};

} // namespace wuzi
