#pragma once

#include "core/support/progress.h"
#include "core/support/replacement.h"
#include "ui/print/sheet.h"

#include <QCoreApplication>
#include <QImage>

class QPagedPaintDevice;
class QPrintEngine;

namespace wuzi {

/// Turns a sheet into a file, a picture or printed pages. Any thread may call these.
class SheetOutput {
    Q_DECLARE_TR_FUNCTIONS(wuzi::SheetOutput)

public:
    enum class Format : std::uint8_t { Png, Svg, Pdf };

    static constexpr int pictureWidth = 1200;

    /// The format that the extension names, in either case.
    static std::optional<Format> formatOf(const QString& path);
    /// The message for a name whose extension is no format.
    static QString unknownFormat(const QString& path);

    static QImage picture(const Sheet& sheet, std::size_t page = 0, int width = pictureWidth);
    /// The first page as SVG.
    static QByteArray svg(const Sheet& sheet);
    /// Paints each page in the middle of the device's, smaller if it must be. False if it failed, or if
    /// `progress` returned false.
    static bool print(const Sheet& sheet, QPagedPaintDevice& device, const Progress& progress = {});
    /// Qt's dialog gives a list of pages both to the printer, whose other pages print() leaves out, and to
    /// CUPS, which would pick again among those that are left. This takes it back from CUPS.
    static void withholdPageListFromCups(QPrintEngine& engine);

    /// Replaces the file as a whole or not at all, and only if refusalToReplace() allows it. Returns the
    /// cause of a failure, or an empty string.
    static QString save(const Sheet& sheet, const QString& path, const Replacement& replacement,
                        const Progress& progress = {});
};

} // namespace wuzi
