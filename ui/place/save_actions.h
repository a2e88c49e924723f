#pragma once

#include "core/document/tabs.h"
#include "ui/place/board_place.h"

#include <QPointer>
#include <QTimer>

namespace wuzi {

/// Saves the record, asking first if that would lose something.
class SaveActions : public BoardFeature {
    Q_OBJECT

public:
    SaveActions(BoardPlace& owner, const Tabs& tabs);

private:
    /// A dialog or a notice can outlast the record that it is about.
    struct Wish {
        SaveRequest request;
        QPointer<Document> document;
        std::weak_ptr<SharedRecord> shown;
    };

    Wish wishFor(const SaveRequest& request) const { return {request, &document(), model().shared()}; }
    void save();
    void reportOwnGame();
    /// The path of the wish is not looked at.
    void chooseName(const Wish& wish);
    /// Why `path` is some other owner's to write; empty if it is not.
    QString otherOwnerOf(const QString& path) const;
    bool isStillOnBoard(const Wish& wish);
    void start(Wish wish);
    void report(const Wish& wish, const SaveResult& result);

    const Tabs& m_tabs;
    NoticeHandle m_notice{messages()};
    std::stop_source m_stop;
    /// Most saves are over before a progress bar could be read.
    QTimer m_slowSave;
    ProgressRow m_row{messages()};
};

/// The folder and the name of the place's record, without an extension, to suggest for a new file.
QString suggestedStem(BoardPlace& place);

} // namespace wuzi
