// A row with typing that is not saved stays out of a Finalize, so that the typing keeps its row.

document.getElementById("finalize")?.form.addEventListener("formdata", (event) => {
  const edited = [...document.querySelectorAll(".staged")].filter(
    (row) => row.elements.text.value.trim() !== row.elements.text.dataset.saved.trim(),
  );
  event.formData.set("except", edited.map((row) => row.elements.namedItem("id").value).join(" "));
});
