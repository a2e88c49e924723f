#pragma once

#include "core/support/worker.h"
#include "ui/place/board_place.h"

namespace wuzi {

/// Hands the position to other programs: as text on the clipboard, or as a picture.
class ExportActions : public BoardFeature {
    Q_OBJECT

public:
    explicit ExportActions(BoardPlace& owner);

private:
    void copyPosition();
    void copyPicture();
    void savePicture(const QString& path);

    /// Its own, so that no painting outlasts the window.
    Worker m_painter;
    BackgroundJob<QImage> m_picture{&m_painter};
};

} // namespace wuzi
