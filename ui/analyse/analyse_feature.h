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

private:
    Tabs& m_tabs;
};

} // namespace wuzi
