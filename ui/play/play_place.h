#pragma once

#include "core/session/play_session.h"
#include "ui/place/board_place.h"

namespace wuzi {

class MatchMode;
class NetworkMode;
class NewGames;

/// Shows the game in play. While it is out of sight, the game waits.
class PlayPlace : public BoardPlace {
    Q_OBJECT

public:
    /// It looks at the `tabs` only so as not to save over one of their files.
    PlayPlace(Shell& shell, PlaySession& session, const Tabs& tabs);

    GameModel& model() override { return m_session.model(); }
    Document& document() const override { return *m_document; }
    NewGames& newGames() const { return *m_newGames; }
    NetworkMode& network() const { return *m_network; }
    MatchMode& matches() const { return *m_matches; }

    void takeFocus() override;
    void escape() override;
    void enter(Move move) override { table().enter(move); }
    void perform(const RecordEdit& edit) override;
    void goBackTo(NodeId node) override;
    bool awaitsUser() const override { return !table().isThinking() && !table().isCutOff(); }
    bool allowsHelp() const override { return !table().isNetworkGameOn(); }
    void noteHelp() override { table().noteHelp(); }
    Stone warnedColour() const override;
    QString fileName() const override { return QFileInfo(m_document->source().path).fileName(); }

private:
    Table& table() const { return m_session.table(); }
    void makeDocument();

    PlaySession& m_session;
    /// Saves a copy of the game under a name.
    std::unique_ptr<Document> m_document;
    NewGames* m_newGames = nullptr;
    NetworkMode* m_network = nullptr;
    MatchMode* m_matches = nullptr;
};

} // namespace wuzi
