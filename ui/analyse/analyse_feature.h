#pragma once

#include "core/document/tabs.h"
#include "ui/place/board_place.h"

namespace wuzi {

/// A feature of Analyse: it has the board, and the open documents.
class AnalyseFeature : public BoardFeature {
protected:
    AnalyseFeature(BoardPlace& place, Tabs& tabs) : BoardFeature(place), m_tabs(tabs) {}

    Tabs& tabs() const { return m_tabs; }
    Editor& editor() const { return m_tabs.editor(); }
    /// The moves of one of my games are Play's, so a command that would change them works on a copy.
    void openCopy(const GameRecord& game, NodeId node);

private:
    Tabs& m_tabs;
    NoticeHandle m_copyNotice{messages()};
};

} // namespace wuzi
